list(APPEND libraries Qt6::Network)
