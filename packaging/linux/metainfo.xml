<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- Crivo has no domain, and so no homepage and an id under .local. -->
  <id>local.crivo.Crivo</id>
  <name>Crivo</name>
  <summary>Label social-media posts, with a model that learns as you go</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer id="local.crivo">
    <name>The Crivo authors</name>
  </developer>
  <description>
    <p>
      Crivo is a program in which a team labels social-media posts, above all for hate speech. It learns from every
      label, suggests the next one and picks what to read next.
    </p>
    <p>
      Leads see how well people agree, and export a gold CSV. Teams work offline, and sync through a shared folder or a
      PostgreSQL server.
    </p>
  </description>
  <launchable type="desktop-id">crivo.desktop</launchable>
  <provides>
    <binary>crivo</binary>
    <mediatype>application/x-crivo</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
