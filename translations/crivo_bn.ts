<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="bn" sourcelanguage="en">
<context>
    <name>AnalysisPage</name>
    <message>
        <source>Analysis</source>
        <translation>বিশ্লেষণ</translation>
    </message>
    <message>
        <source>Margin of error</source>
        <translation>ত্রুটির সীমা</translation>
    </message>
    <message>
        <source>Find out what goes with a label</source>
        <translation>কোনো লেবেলের সঙ্গে কী সম্পর্কিত তা জানুন</translation>
    </message>
    <message>
        <source>Choose the columns that may explain a label. An audit, which is a random sample labelled with no suggestions, corrects the model’s predictions. So the results hold for all the posts.</source>
        <translation>যেসব কলাম কোনো লেবেল ব্যাখ্যা করতে পারে সেগুলো বাছুন। নিরীক্ষা, অর্থাৎ পরামর্শ ছাড়া লেবেল করা দৈব নমুনা, মডেলের অনুমান সংশোধন করে। তাই ফলাফল সব পোস্টের জন্য খাটে।</translation>
    </message>
    <message>
        <source>Estimates</source>
        <translation>প্রাক্কলন</translation>
    </message>
    <message>
        <source>Plan for a margin of</source>
        <translation>কাঙ্ক্ষিত ত্রুটির সীমা</translation>
    </message>
    <message>
        <source>Numbers the groups in the exported file, and replaces ids that hold names.</source>
        <translation>এক্সপোর্ট করা ফাইলে গ্রুপগুলোকে নম্বর দেয়, আর যেসব আইডিতে নাম আছে সেগুলো বদলে দেয়।</translation>
    </message>
    <message>
        <source>Draw a random audit…</source>
        <translation>দৈব নিরীক্ষা নিন…</translation>
    </message>
    <message>
        <source>Estimating…</source>
        <translation>প্রাক্কলন হচ্ছে…</translation>
    </message>
    <message>
        <source> points</source>
        <translation> পয়েন্ট</translation>
    </message>
    <message>
        <source>Share of “%1”, with 95% intervals</source>
        <translation>“%1”-এর অংশ, 95% ব্যবধানসহ</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>পদ</translation>
    </message>
    <message>
        <source>Percentage points</source>
        <translation>শতাংশ পয়েন্ট</translation>
    </message>
    <message>
        <source>Log-odds</source>
        <translation>লগ-অডস</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% ব্যবধান</translation>
    </message>
    <message>
        <source>Odds ratio</source>
        <translation>অডস অনুপাত</translation>
    </message>
    <message>
        <source>To reach the margin</source>
        <translation>সীমায় পৌঁছাতে</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 থেকে %2</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 থেকে %3)</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>যেখানে এক্সপোর্ট হবে</translation>
    </message>
    <message>
        <source>Tables (*.csv *.jsonl)</source>
        <translation>সারণি (*.csv *.jsonl)</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>এক্সপোর্ট হচ্ছে</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 সংরক্ষিত হয়েছে</translation>
    </message>
    <message>
        <source>Export for R or Python…</source>
        <translation>R বা Python-এ এক্সপোর্ট…</translation>
    </message>
    <message>
        <source>Replace names with pseudonyms</source>
        <translation>নামের বদলে ছদ্মনাম দিন</translation>
    </message>
</context>
<context>
    <name>CarePage</name>
    <message>
        <source>Care</source>
        <translation>যত্ন</translation>
    </message>
    <message>
        <source> min</source>
        <translation> মিনিট</translation>
    </message>
    <message>
        <source>never</source>
        <translation>কখনো নয়</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>সীমা নেই</translation>
    </message>
    <message>
        <source>Words, with commas between them. A * stands for any ending.</source>
        <translation>কমা দিয়ে আলাদা করে শব্দ লিখুন। * মানে শেষে যা-ই থাকুক।</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>পড়া</translation>
    </message>
    <message>
        <source>Slurs are the terms of the project&apos;s lexicons, other than the names of targets and sources.</source>
        <translation>গালি বলতে প্রকল্পের শব্দতালিকার শব্দগুলো বোঝায়, নিশানা ও উৎসের নাম বাদে।</translation>
    </message>
    <message>
        <source>Remind me to take a break after</source>
        <translation>বিরতির কথা মনে করানো হবে প্রতি</translation>
    </message>
    <message>
        <source>F12 hides the window&apos;s contents at once, and brings them back.</source>
        <translation>F12 চাপলে উইন্ডোর সব কিছু সঙ্গে সঙ্গে লুকিয়ে যায়, আবার চাপলে ফিরে আসে।</translation>
    </message>
    <message>
        <source>Skip posts with these words</source>
        <translation>এই শব্দগুলো থাকলে পোস্ট এড়ান</translation>
    </message>
    <message>
        <source>Skip posts with these labels</source>
        <translation>এই লেবেলগুলো থাকলে পোস্ট এড়ান</translation>
    </message>
    <message>
        <source>Daily limit on posts that are probably hateful</source>
        <translation>সম্ভাব্য বিদ্বেষমূলক পোস্টের দৈনিক সীমা</translation>
    </message>
    <message>
        <source>Skip posts about a group</source>
        <translation>কোনো গোষ্ঠী নিয়ে পোস্ট এড়ান</translation>
    </message>
    <message>
        <source>Such posts go to someone else before you see them. Your team sees only an ordinary skip.</source>
        <translation>আপনি দেখার আগেই এমন পোস্ট অন্য কারও কাছে চলে যায়। আপনার দল শুধু দেখে যে পোস্টটি সাধারণভাবেই এড়ানো হয়েছে।</translation>
    </message>
    <message>
        <source>Posts that mention</source>
        <translation>যেসব পোস্টে এই শব্দ আছে</translation>
    </message>
    <message>
        <source>Posts that the model would label</source>
        <translation>যেসব পোস্টে মডেল এই লেবেল দিত</translation>
    </message>
    <message>
        <source>These settings are yours alone. They stay on this computer, and are not part of the project.</source>
        <translation>এই সেটিংস শুধু আপনার। এগুলো এই কম্পিউটারেই থাকে, প্রকল্পের অংশ নয়।</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Cover each post until I press a key</source>
        <translation>কোনো কী না চাপা পর্যন্ত প্রতিটি পোস্ট ঢেকে রাখুন</translation>
    </message>
    <message>
        <source>Mask slurs</source>
        <translation>গালি আড়াল করুন</translation>
    </message>
</context>
<context>
    <name>Claiming</name>
    <message>
        <source>No, I am someone else</source>
        <translation>না, আমি অন্য কেউ</translation>
    </message>
    <message>
        <source>Yes, I am that person</source>
        <translation>হ্যাঁ, আমিই সেই ব্যক্তি</translation>
    </message>
    <message>
        <source>Are you the same person?</source>
        <translation>আপনি কি একই ব্যক্তি?</translation>
    </message>
    <message>
        <source>This is a copy of the project file of “%1”. Type your name, so that your labels are credited to you. Without one, you can only read and export.</source>
        <translation>এটি “%1”-এর প্রকল্প ফাইলের একটি কপি। আপনার নাম লিখুন, যাতে আপনার লেবেল আপনার নামে জমা হয়। নাম ছাড়া শুধু পড়তে ও এক্সপোর্ট করতে পারবেন।</translation>
    </message>
    <message>
        <source>This copy belongs to “%1”. Type the name of the person who will use it from now on.</source>
        <translation>এই কপিটি “%1”-এর। এখন থেকে যিনি এটি ব্যবহার করবেন তাঁর নাম লিখুন।</translation>
    </message>
    <message>
        <source>Who is using this copy?</source>
        <translation>এই কপি কে ব্যবহার করছেন?</translation>
    </message>
</context>
<context>
    <name>CodebookPage</name>
    <message>
        <source>Codebook</source>
        <translation>কোডবুক</translation>
    </message>
</context>
<context>
    <name>CodebookView</name>
    <message>
        <source>Nothing in the codebook has these words.</source>
        <translation>কোডবুকের কোথাও এই শব্দগুলো নেই।</translation>
    </message>
</context>
<context>
    <name>ConfusionsPage</name>
    <message>
        <source>Confused labels</source>
        <translation>গুলিয়ে ফেলা লেবেল</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>খোঁজা হচ্ছে…</translation>
    </message>
    <message>
        <source>%L1 of %L2 posts</source>
        <translation>%L2টির মধ্যে %L1টি পোস্ট</translation>
    </message>
    <message>
        <source>No labels are mixed up</source>
        <translation>কোনো লেবেল গুলিয়ে যায়নি</translation>
    </message>
    <message>
        <source>Run a pilot, in which two people or more label the same posts. The labels that they confuse appear here, with the posts and their notes.</source>
        <translation>একটি পাইলট চালান, যাতে দুই বা তার বেশি জন একই পোস্ট লেবেল করেন। তাঁরা যেসব লেবেল গুলিয়ে ফেলেন সেগুলো পোস্ট ও নোটসহ এখানে আসবে।</translation>
    </message>
    <message>
        <source>Mixed up on %L1 of the %L2 posts that got either label.</source>
        <translation>দুটি লেবেলের কোনো একটি পাওয়া %L2টি পোস্টের %L1টিতে গুলিয়ে গেছে।</translation>
    </message>
    <message>
        <source>Since the guidelines last changed: %L1 of %L2.</source>
        <translation>নির্দেশিকা শেষ বদলের পর থেকে: %L2টির মধ্যে %L1টি।</translation>
    </message>
    <message>
        <source>Show more posts</source>
        <translation>আরও পোস্ট দেখান</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Make a rule…</source>
        <translation>নিয়ম বানান…</translation>
    </message>
    <message>
        <source>Ruled: %1</source>
        <translation>রায়: %1</translation>
    </message>
</context>
<context>
    <name>CrowdPage</name>
    <message>
        <source>Crowd</source>
        <translation>ক্রাউড</translation>
    </message>
    <message>
        <source>New study…</source>
        <translation>নতুন সমীক্ষা…</translation>
    </message>
    <message>
        <source>No crowd study yet</source>
        <translation>এখনো কোনো ক্রাউড সমীক্ষা নেই</translation>
    </message>
    <message>
        <source>A study is one link for many workers, from a platform such as Prolific. Each agrees to your consent text, labels a set number of posts, and gets a completion code.</source>
        <translation>সমীক্ষা হলো Prolific-এর মতো প্ল্যাটফর্মের অনেক অংশগ্রহণকারীর জন্য একটি লিংক। প্রত্যেকে আপনার সম্মতিপত্রে রাজি হন, নির্দিষ্ট সংখ্যক পোস্ট লেবেল করেন এবং একটি সমাপ্তি কোড পান।</translation>
    </message>
    <message>
        <source>Close the study…</source>
        <translation>সমীক্ষা বন্ধ করুন…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>সম্পাদনা…</translation>
    </message>
    <message>
        <source>New link…</source>
        <translation>নতুন লিংক…</translation>
    </message>
    <message>
        <source>Save the pay list…</source>
        <translation>পারিশ্রমিকের তালিকা সংরক্ষণ…</translation>
    </message>
    <message>
        <source>Reopen the study</source>
        <translation>সমীক্ষা আবার খুলুন</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>অংশগ্রহণকারী</translation>
    </message>
    <message>
        <source>Name in the project</source>
        <translation>প্রকল্পে নাম</translation>
    </message>
    <message>
        <source>State</source>
        <translation>অবস্থা</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>লেবেল করা</translation>
    </message>
    <message>
        <source>Checks right</source>
        <translation>যাচাইয়ে সঠিক</translation>
    </message>
    <message>
        <source>Saving the study</source>
        <translation>সমীক্ষা সংরক্ষণ হচ্ছে</translation>
    </message>
    <message>
        <source>There is already a study called “%1”.</source>
        <translation>“%1” নামে একটি সমীক্ষা আগে থেকেই আছে।</translation>
    </message>
    <message>
        <source>Replace the link?</source>
        <translation>লিংক বদলাবেন?</translation>
    </message>
    <message>
        <source>The study&apos;s present link will admit no more workers.</source>
        <translation>সমীক্ষার বর্তমান লিংক দিয়ে আর কেউ যোগ দিতে পারবেন না।</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>প্রতিস্থাপন</translation>
    </message>
    <message>
        <source>The study&apos;s link</source>
        <translation>সমীক্ষার লিংক</translation>
    </message>
    <message>
        <source>Give it to Prolific as the study&apos;s address. Prolific fills in each worker&apos;s id. Crivo cannot show it again.</source>
        <translation>এটি Prolific-এ সমীক্ষার ঠিকানা হিসেবে দিন। Prolific প্রত্যেক অংশগ্রহণকারীর আইডি বসিয়ে নেয়। Crivo এটি আর দেখাতে পারবে না।</translation>
    </message>
    <message>
        <source>Close the study?</source>
        <translation>সমীক্ষা বন্ধ করবেন?</translation>
    </message>
    <message>
        <source>Nobody else can join. Workers who have begun get no more posts, and are shown the completion code.</source>
        <translation>আর কেউ যোগ দিতে পারবেন না। যাঁরা শুরু করেছেন তাঁরা আর পোস্ট পাবেন না, তাঁদের সমাপ্তি কোড দেখানো হবে।</translation>
    </message>
    <message>
        <source>Close the study</source>
        <translation>সমীক্ষা বন্ধ করুন</translation>
    </message>
    <message>
        <source>Save the pay list</source>
        <translation>পারিশ্রমিকের তালিকা সংরক্ষণ</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>সারণি (*.csv)</translation>
    </message>
    <message>
        <source>Saving the pay list</source>
        <translation>পারিশ্রমিকের তালিকা সংরক্ষণ হচ্ছে</translation>
    </message>
    <message>
        <source>Saved %1. It names the workers, so keep it apart from the data that you share.</source>
        <translation>%1 সংরক্ষিত হয়েছে। এতে অংশগ্রহণকারীদের পরিচয় আছে, তাই যে ডেটা শেয়ার করেন তা থেকে এটি আলাদা রাখুন।</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>সমীক্ষা</translation>
    </message>
</context>
<context>
    <name>FigureCard</name>
    <message>
        <source>Details</source>
        <translation>বিস্তারিত</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 থেকে %2</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% ব্যবধান</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source># For annotators</source>
        <translation># অ্যানোটেটরদের জন্য</translation>
    </message>
    <message>
        <source>Posts may hold abuse, slurs and threats. Skip any post and stop at any time. The **Care** tab can make the work lighter.</source>
        <translation>পোস্টে অপমান, গালি ও হুমকি থাকতে পারে। যেকোনো পোস্ট এড়িয়ে যেতে এবং যেকোনো সময় থামতে পারেন। **যত্ন** ট্যাব কাজটি হালকা করতে পারে।</translation>
    </message>
    <message>
        <source>## Labelling</source>
        <translation>## লেবেল করা</translation>
    </message>
    <message>
        <source>Read the post and the dimmed [conversation](conversations.md) above it. Press the key beside a label. Once every question has an answer, it is saved and the next post appears. Where a question takes any number of labels, press **Enter** when you have them all.</source>
        <translation>পোস্টটি এবং তার ওপরের আবছা [কথোপকথন](conversations.md) পড়ুন। লেবেলের পাশের কী চাপুন। সব প্রশ্নের উত্তর হলে তা সংরক্ষিত হয় এবং পরের পোস্ট আসে। যে প্রশ্নে একাধিক লেবেল দেওয়া যায়, সেখানে সবগুলো বেছে **Enter** চাপুন।</translation>
    </message>
    <message>
        <source>The arrow keys point at each label and show its guideline. **S** leaves a post to someone else. **U** says that it cannot be judged, which sends it to a lead. **F2** adds a note.</source>
        <translation>তীর কীগুলো প্রতিটি লেবেল নির্দেশ করে এবং তার নির্দেশিকা দেখায়। **S** পোস্টটি অন্য কারও জন্য রেখে দেয়। **U** জানায় যে এটি বিচার করা যাচ্ছে না, এবং দলপ্রধানের কাছে পাঠায়। **F2** নোট যোগ করে।</translation>
    </message>
    <message>
        <source>## Marking words</source>
        <translation>## শব্দ চিহ্নিত করা</translation>
    </message>
    <message>
        <source>Some questions ask you to mark words in the post. Click a word, or drag over several, and click a mark to take it off. **F3** marks by keyboard, and **-** says that there is nothing to mark. Press **Enter** when you have them all. In a field for your own words, **Ctrl+Enter** saves.</source>
        <translation>কিছু প্রশ্নে পোস্টের শব্দ চিহ্নিত করতে হয়। একটি শব্দে ক্লিক করুন বা কয়েকটির ওপর দিয়ে টানুন, আর চিহ্ন তুলতে তাতে ক্লিক করুন। **F3** দিয়ে কীবোর্ডে চিহ্নিত করা যায়, আর **-** মানে চিহ্নিত করার কিছু নেই। সবগুলো হলে **Enter** চাপুন। নিজের ভাষায় লেখার ঘরে **Ctrl+Enter** চাপলে সংরক্ষিত হয়।</translation>
    </message>
    <message>
        <source>## The codebook</source>
        <translation>## কোডবুক</translation>
    </message>
    <message>
        <source>The codebook beside the post says what each label means, with examples. **Ctrl+F** searches it, and the Codebook tab shows it in full. When a lead revises it, you are shown what changed.</source>
        <translation>পোস্টের পাশের কোডবুকে উদাহরণসহ প্রতিটি লেবেলের অর্থ বলা আছে। **Ctrl+F** দিয়ে এতে খোঁজা যায়, আর কোডবুক ট্যাবে পুরোটা দেখা যায়। দলপ্রধান এটি সংশোধন করলে কী বদলেছে তা আপনাকে দেখানো হয়।</translation>
    </message>
    <message>
        <source>## Suggestions</source>
        <translation>## পরামর্শ</translation>
    </message>
    <message>
        <source>A dashed label is the model&apos;s suggestion, with its probability, and the words behind it are underlined. **Enter** accepts it, and another label&apos;s key overrides it. The model suggests a rare label even when it is less likely than not, since it would otherwise miss most of them. Your judgement is what counts.</source>
        <translation>ভাঙা রেখায় ঘেরা লেবেলটি মডেলের পরামর্শ, সঙ্গে তার সম্ভাবনা; যে শব্দগুলোর কারণে এই পরামর্শ, সেগুলোর নিচে দাগ থাকে। **Enter** সেটি গ্রহণ করে, আর অন্য লেবেলের কী সেটি বদলে দেয়। সম্ভাবনা অর্ধেকের কম হলেও মডেল বিরল লেবেলের পরামর্শ দেয়, নইলে বেশির ভাগই বাদ পড়ত। আপনার বিচারই আসল।</translation>
    </message>
    <message>
        <source>Some posts show no suggestion. They measure how well people agree and how common each label is, so treat them like any other. You never see anyone else&apos;s answer while you label.</source>
        <translation>কিছু পোস্টে পরামর্শ থাকে না। এগুলো দিয়ে মতৈক্য এবং প্রতিটি লেবেলের ব্যাপকতা মাপা হয়, তাই অন্য পোস্টের মতোই দেখুন। লেবেল করার সময় আপনি কখনো অন্য কারও উত্তর দেখবেন না।</translation>
    </message>
    <message>
        <source>## Practice and feedback</source>
        <translation>## অনুশীলন ও মতামত</translation>
    </message>
    <message>
        <source>You may start with practice posts. After each answer, the post stays and shows the team&apos;s answer, with an explanation. **Enter** goes on. If there is a pass mark, only your first answer to each post counts.</source>
        <translation>শুরুতে আপনি অনুশীলনের পোস্ট পেতে পারেন। প্রতিটি উত্তরের পর পোস্টটি থেকে যায় এবং ব্যাখ্যাসহ দলের উত্তর দেখায়। এগোতে **Enter** চাপুন। পাস নম্বর থাকলে প্রতিটি পোস্টে শুধু আপনার প্রথম উত্তরই গোনা হয়।</translation>
    </message>
    <message>
        <source>A lead can reply to your note, or give the reason for a decision on a post that you answered. **New feedback** then appears at the top of the page, and **F4** shows it on that post.</source>
        <translation>দলপ্রধান আপনার নোটের জবাব দিতে পারেন, অথবা আপনার উত্তর দেওয়া কোনো পোস্টে সিদ্ধান্তের কারণ জানাতে পারেন। তখন পাতার ওপরে **নতুন মতামত** দেখা যায়, আর **F4** চাপলে তা সেই পোস্টে দেখায়।</translation>
    </message>
    <message>
        <source>## Changing your mind</source>
        <translation>## মত বদলানো</translation>
    </message>
    <message>
        <source>**Ctrl+Z** undoes, as far back as you like, also after a restart. **←** goes back through your posts, and **Esc** returns to the queue. The Posts page finds your posts by word, label or state, the skipped ones too.</source>
        <translation>**Ctrl+Z** যত দূর চান পূর্বাবস্থায় ফেরায়, আবার চালু করার পরেও। **←** আপনার আগের পোস্টগুলোতে নিয়ে যায়, আর **Esc** কিউতে ফেরায়। পোস্ট পাতায় শব্দ, লেবেল বা অবস্থা দিয়ে আপনার পোস্ট খুঁজে পাবেন, এড়ানো পোস্টও।</translation>
    </message>
    <message>
        <source>Every answer is on disk before the next post appears. If it cannot be saved, the post stays and Crivo says why. If a lead changes the codebook or the scheme, you keep the answer that you are working on.</source>
        <translation>পরের পোস্ট আসার আগেই প্রতিটি উত্তর ডিস্কে লেখা হয়। সংরক্ষণ করা না গেলে পোস্টটি থেকে যায় এবং Crivo কারণ জানায়। কোডবুক বা স্কিম বদলালেও আপনার চলমান উত্তরটি থেকে যায়।</translation>
    </message>
    <message>
        <source>## Care</source>
        <translation>## যত্ন</translation>
    </message>
    <message>
        <source>These settings stay on your computer. They are not in the project, and are never synced. They also cover and mask posts on the Posts and Review pages.</source>
        <translation>এই সেটিংগুলো আপনার কম্পিউটারেই থাকে। এগুলো প্রকল্পের অংশ নয় এবং কখনো সিঙ্ক হয় না। পোস্ট ও পর্যালোচনা পাতাতেও এগুলো পোস্ট ঢেকে রাখে ও গালি আড়াল করে।</translation>
    </message>
    <message>
        <source>- Cover each post until you press a key.
- Mask the slurs that the project&apos;s lexicons list.
- Be reminded to take a break, after 50 minutes unless you say otherwise.
- Stop for the day after so many likely-hateful posts.
- Pass on a target group, by words or by the model&apos;s label. Its posts go to someone else, as an ordinary skip.</source>
        <translation>- কোনো কী না চাপা পর্যন্ত প্রতিটি পোস্ট ঢেকে রাখুন।
- প্রকল্পের শব্দতালিকায় থাকা গালি আড়াল করুন।
- বিরতির কথা মনে করিয়ে দিন, অন্য কিছু না বললে 50 মিনিট পরে।
- নির্দিষ্ট সংখ্যক সম্ভাব্য বিদ্বেষমূলক পোস্টের পরে সেদিনের মতো থামুন।
- শব্দ বা মডেলের লেবেল ধরে কোনো নিশানা-গোষ্ঠী বাদ দিন। সেই পোস্টগুলো সাধারণ এড়ানোর মতোই অন্য কারও কাছে যায়।</translation>
    </message>
    <message>
        <source>**F12** hides the window&apos;s contents at once. People who share one account on a computer can open each other&apos;s settings.</source>
        <translation>**F12** সঙ্গে সঙ্গে উইন্ডোর সবকিছু লুকিয়ে ফেলে। যাঁরা কম্পিউটারে একই অ্যাকাউন্ট ব্যবহার করেন, তাঁরা একে অপরের সেটিং খুলতে পারেন।</translation>
    </message>
    <message>
        <source>## Your own way</source>
        <translation>## নিজের মতো করে</translation>
    </message>
    <message>
        <source>**Ctrl+P** changes who is labelling. The View menu has light and dark, the size of text, and the language. All but English are model-translated. The Help tab lists the keys and changes them.</source>
        <translation>**Ctrl+P** দিয়ে কে লেবেল করছেন তা বদলানো যায়। প্রদর্শন মেনুতে হালকা ও গাঢ় রূপ, লেখার আকার এবং ভাষা আছে। ইংরেজি ছাড়া সব ভাষা মডেলের অনুবাদ। সহায়তা ট্যাবে কীগুলোর তালিকা আছে এবং সেখানে সেগুলো বদলানো যায়।</translation>
    </message>
</context>
<context>
    <name>HelpPage</name>
    <message>
        <source>Help</source>
        <translation>সহায়তা</translation>
    </message>
    <message>
        <source>The annotator&apos;s guide</source>
        <translation>অ্যানোটেটরের সহায়িকা</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>কী-সমূহ</translation>
    </message>
    <message>
        <source>Restore the usual keys</source>
        <translation>স্বাভাবিক কী ফিরিয়ে আনুন</translation>
    </message>
    <message>
        <source>Change the key…</source>
        <translation>কী বদলান…</translation>
    </message>
    <message>
        <source>Go to a page</source>
        <translation>কোনো পাতায় যান</translation>
    </message>
    <message>
        <source>Ctrl+1, 2, …</source>
        <translation>Ctrl+1, 2, …</translation>
    </message>
    <message>
        <source>Go to the next tab</source>
        <translation>পরের ট্যাবে যান</translation>
    </message>
    <message>
        <source>Ctrl+Tab</source>
        <translation>Ctrl+Tab</translation>
    </message>
    <message>
        <source>Change who is labelling</source>
        <translation>কে লেবেল করছেন তা বদলান</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>Hide everything, or show it again</source>
        <translation>সব লুকান, বা আবার দেখান</translation>
    </message>
    <message>
        <source>To</source>
        <translation>কাজ</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>চাপুন</translation>
    </message>
    <message>
        <source>That key is the same on every page, and cannot be changed.</source>
        <translation>এই কী সব পাতায় একই, তাই বদলানো যায় না।</translation>
    </message>
    <message>
        <source>Press the new key</source>
        <translation>নতুন কী চাপুন</translation>
    </message>
</context>
<context>
    <name>IntervalChart</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1: %2, from %3 to %4</source>
        <translation>%1: %2, %3 থেকে %4</translation>
    </message>
    <message>
        <source>%1: no estimate</source>
        <translation>%1: প্রাক্কলন নেই</translation>
    </message>
</context>
<context>
    <name>InvitationsPage</name>
    <message>
        <source>Invitations</source>
        <translation>আমন্ত্রণ</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>শুধু এই কম্পিউটার</translation>
    </message>
    <message>
        <source>The local network</source>
        <translation>স্থানীয় নেটওয়ার্ক</translation>
    </message>
    <message>
        <source>Anywhere, with my certificate</source>
        <translation>যেকোনো জায়গা, আমার সার্টিফিকেট দিয়ে</translation>
    </message>
    <message>
        <source>Anywhere, through a reverse proxy</source>
        <translation>যেকোনো জায়গা, রিভার্স প্রক্সি দিয়ে</translation>
    </message>
    <message>
        <source>any</source>
        <translation>যেকোনো</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>পোর্ট</translation>
    </message>
    <message>
        <source>The page&apos;s address</source>
        <translation>পৃষ্ঠার ঠিকানা</translation>
    </message>
    <message>
        <source>Labelling in a browser</source>
        <translation>ব্রাউজারে লেবেল করা</translation>
    </message>
    <message>
        <source>Stop serving</source>
        <translation>সার্ভ করা থামান</translation>
    </message>
    <message>
        <source>Start serving</source>
        <translation>সার্ভ করা শুরু করুন</translation>
    </message>
    <message>
        <source>Serving at %1, for as long as this project is open.</source>
        <translation>এই প্রকল্প যতক্ষণ খোলা, ততক্ষণ %1 ঠিকানায় সার্ভ করা হচ্ছে।</translation>
    </message>
    <message>
        <source>People whom you invite label on any computer or phone, with nothing to install. They get only their own posts.</source>
        <translation>আমন্ত্রিতরা কিছু ইনস্টল না করেই যেকোনো কম্পিউটার বা ফোনে লেবেল করতে পারেন। তাঁরা শুধু নিজেদের পোস্টই পান।</translation>
    </message>
    <message>
        <source>Browsers will warn that they do not know the certificate. It is Crivo&apos;s if its SHA-256 fingerprint is:</source>
        <translation>ব্রাউজার সতর্ক করবে যে সার্টিফিকেটটি তার অচেনা। এটি Crivo-র, যদি এর SHA-256 ফিঙ্গারপ্রিন্ট হয়:</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>নাম</translation>
    </message>
    <message>
        <source>State</source>
        <translation>অবস্থা</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation>শেষ দেখা গেছে</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>লেবেল করা</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>সরিয়ে রাখা</translation>
    </message>
    <message>
        <source>Online: %L1</source>
        <translation>অনলাইন: %L1</translation>
    </message>
    <message>
        <source>Enter the address at which annotators will find the page.</source>
        <translation>অ্যানোটেটররা যে ঠিকানায় পৃষ্ঠাটি পাবেন তা লিখুন।</translation>
    </message>
    <message>
        <source>The certificate chain</source>
        <translation>সার্টিফিকেট চেইন</translation>
    </message>
    <message>
        <source>Its private key</source>
        <translation>এর প্রাইভেট কী</translation>
    </message>
    <message>
        <source>Invite someone</source>
        <translation>কাউকে আমন্ত্রণ জানান</translation>
    </message>
    <message>
        <source>Their name, as it will appear in exports:</source>
        <translation>তাঁর নাম, এক্সপোর্টে যেভাবে দেখাবে:</translation>
    </message>
    <message>
        <source>Replace the link?</source>
        <translation>লিংক বদলাবেন?</translation>
    </message>
    <message>
        <source>The link that %1 has now will stop working.</source>
        <translation>%1-এর কাছে এখন যে লিংক আছে তা আর কাজ করবে না।</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>প্রতিস্থাপন</translation>
    </message>
    <message>
        <source>The link for %1</source>
        <translation>%1-এর লিংক</translation>
    </message>
    <message>
        <source>Whoever has it labels under this name, so send it privately. Crivo cannot show it again.</source>
        <translation>যাঁর কাছেই এটি থাকবে তিনি এই নামে লেবেল করবেন, তাই ব্যক্তিগতভাবে পাঠান। Crivo এটি আর দেখাতে পারবে না।</translation>
    </message>
    <message>
        <source>Revoke the link?</source>
        <translation>লিংক প্রত্যাহার করবেন?</translation>
    </message>
    <message>
        <source>%1 can then see no more posts. Their answers stay.</source>
        <translation>এরপর %1 আর কোনো পোস্ট দেখতে পাবেন না। তাঁর উত্তরগুলো থাকবে।</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>প্রত্যাহার</translation>
    </message>
    <message>
        <source>From where the page can be reached</source>
        <translation>কোথা থেকে পৃষ্ঠাটিতে ঢোকা যাবে</translation>
    </message>
    <message>
        <source>Invite someone…</source>
        <translation>আমন্ত্রণ জানান…</translation>
    </message>
    <message>
        <source>New link…</source>
        <translation>নতুন লিংক…</translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation>প্রত্যাহার…</translation>
    </message>
</context>
<context>
    <name>KeyMap</name>
    <message>
        <source>%1 already has a use: “%2”. Choose another key.</source>
        <translation>%1 আগে থেকেই এই কাজে লাগে: “%2”। অন্য কী বাছুন।</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
</context>
<context>
    <name>LabelList</name>
    <message>
        <source>Post</source>
        <translation>পোস্ট</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>মাত্রা</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>মডেল</translation>
    </message>
    <message>
        <source>People</source>
        <translation>মানুষ</translation>
    </message>
</context>
<context>
    <name>LexiconsPage</name>
    <message>
        <source>Lexicons</source>
        <translation>শব্দতালিকা</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>নতুন…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>ইমপোর্ট…</translation>
    </message>
    <message>
        <source>Import a lexicon…</source>
        <translation>শব্দতালিকা ইমপোর্ট…</translation>
    </message>
    <message>
        <source>No lexicon yet</source>
        <translation>এখনো কোনো শব্দতালিকা নেই</translation>
    </message>
    <message>
        <source>A lexicon lists words that name targets, sources of hate or insults, and narrows the pool to the posts that have them. Import a list, or start a new one.</source>
        <translation>শব্দতালিকায় থাকে বিদ্বেষের নিশানা, উৎস বা অপমান বোঝানো শব্দ। এটি দিয়ে পুলে শুধু সেসব শব্দ থাকা পোস্ট রাখা যায়। একটি তালিকা ইমপোর্ট করুন, বা নতুন তালিকা শুরু করুন।</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>শব্দ</translation>
    </message>
    <message>
        <source>A word or phrase. End it with * for any ending</source>
        <translation>শব্দ বা শব্দগুচ্ছ। যেকোনো শেষাংশ মেলাতে শেষে * দিন</translation>
    </message>
    <message>
        <source>A new term</source>
        <translation>নতুন শব্দ</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>শ্রেণি</translation>
    </message>
    <message>
        <source>Masking…</source>
        <translation>আড়াল করা…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>এক্সপোর্ট…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>মুছুন…</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>যোগ করুন</translation>
    </message>
    <message>
        <source>Show the posts with this term</source>
        <translation>এই শব্দ থাকা পোস্টগুলো দেখান</translation>
    </message>
    <message>
        <source>Remove this term</source>
        <translation>এই শব্দটি সরান</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>চিহ্নিত</translation>
    </message>
    <message>
        <source>Marked as spans, or far more common in posts with %1 than in others.</source>
        <translation>স্প্যান হিসেবে চিহ্নিত, অথবা %1 থাকা পোস্টে অন্যগুলোর চেয়ে অনেক বেশি দেখা যায়।</translation>
    </message>
    <message>
        <source>Far more common in posts with %1 than in the other labelled ones.</source>
        <translation>%1 থাকা পোস্টে অন্য লেবেল করা পোস্টের চেয়ে অনেক বেশি দেখা যায়।</translation>
    </message>
    <message>
        <source>None yet. They come once more posts have %1.</source>
        <translation>এখনো নেই। আরও পোস্টে %1 থাকলে এগুলো আসবে।</translation>
    </message>
    <message>
        <source>This deletes “%1” and the pool&apos;s conditions that use it. Earlier phases stay as they are.</source>
        <translation>এতে “%1” এবং এটি ব্যবহার করে এমন পুলের শর্তগুলো মুছে যাবে। আগের পর্বগুলো যেমন আছে তেমনই থাকবে।</translation>
    </message>
    <message>
        <source>Suggested terms</source>
        <translation>প্রস্তাবিত শব্দ</translation>
    </message>
    <message>
        <source>Add to the lexicon</source>
        <translation>শব্দতালিকায় যোগ করুন</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L2টির মধ্যে %L1</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>শব্দ</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>পোস্ট</translation>
    </message>
    <message>
        <source>Posts with “%1”</source>
        <translation>যেসব পোস্টে “%1” আছে</translation>
    </message>
    <message>
        <source>New lexicon</source>
        <translation>নতুন শব্দতালিকা</translation>
    </message>
    <message>
        <source>Its name:</source>
        <translation>এর নাম:</translation>
    </message>
    <message>
        <source>Import a lexicon</source>
        <translation>শব্দতালিকা ইমপোর্ট করুন</translation>
    </message>
    <message>
        <source>Lists and tables (*.txt *.csv *.tsv *.xlsx *.ods *.json *.jsonl);;All files (*)</source>
        <translation>তালিকা ও টেবিল (*.txt *.csv *.tsv *.xlsx *.ods *.json *.jsonl);;সব ফাইল (*)</translation>
    </message>
    <message>
        <source>Which column has the terms?</source>
        <translation>শব্দগুলো কোন কলামে আছে?</translation>
    </message>
    <message>
        <source>Export the lexicon</source>
        <translation>শব্দতালিকা এক্সপোর্ট করুন</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>সারণি (*.csv)</translation>
    </message>
    <message>
        <source>Which categories are slurs?</source>
        <translation>কোন শ্রেণিগুলো গালি?</translation>
    </message>
    <message>
        <source>Their terms are masked for annotators who ask for that, and so are terms with no category.</source>
        <translation>যেসব অ্যানোটেটর চান তাঁদের জন্য এগুলোর শব্দ আড়াল করা হয়, শ্রেণিহীন শব্দও।</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>সংরক্ষণ</translation>
    </message>
    <message>
        <source>Delete the lexicon</source>
        <translation>শব্দতালিকা মুছুন</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>মুছুন</translation>
    </message>
    <message>
        <source>Lexicon</source>
        <translation>শব্দতালিকা</translation>
    </message>
    <message>
        <source>The new term&apos;s category</source>
        <translation>নতুন শব্দের শ্রেণি</translation>
    </message>
</context>
<context>
    <name>MachineLabelsPage</name>
    <message>
        <source>Machine labels</source>
        <translation>মেশিন লেবেল</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>প্রিসিশন</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>What the audit must certify</source>
        <translation>নিরীক্ষাকে যা প্রত্যয়ন করতে হবে</translation>
    </message>
    <message>
        <source>Precision at least</source>
        <translation>প্রিসিশন অন্তত</translation>
    </message>
    <message>
        <source>Test the audit</source>
        <translation>নিরীক্ষা পরীক্ষা করুন</translation>
    </message>
    <message>
        <source>Precision against posts labelled</source>
        <translation>লেবেল করা পোস্টের বিপরীতে প্রিসিশন</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>বাদ পড়া</translation>
    </message>
    <message>
        <source>The audit is a random sample, labelled with no suggestions. The model labels only the posts for which the audit proves both limits, at 95% confidence. People label the rest. You can try other limits as often as you like.</source>
        <translation>নিরীক্ষা হলো পরামর্শ ছাড়া লেবেল করা একটি দৈব নমুনা। নিরীক্ষা যেসব পোস্টের জন্য 95% আস্থায় দুটি সীমাই প্রমাণ করে, মডেল শুধু সেগুলোই লেবেল করে। বাকিগুলো মানুষ লেবেল করেন। যতবার খুশি অন্য সীমা দিয়ে দেখতে পারেন।</translation>
    </message>
    <message>
        <source>Misses at most</source>
        <translation>সর্বোচ্চ বাদ পড়া</translation>
    </message>
    <message>
        <source>Pick any point: the limits hold for all of them at once. To see more points, allow more misses.</source>
        <translation>যেকোনো বিন্দু বাছুন: সীমাগুলো একসঙ্গে সব বিন্দুর জন্য খাটে। আরও বিন্দু দেখতে বেশি বাদ পড়ার অনুমতি দিন।</translation>
    </message>
    <message>
        <source>Misses are the share of all posts with %1 that get another label.</source>
        <translation>বাদ পড়া মানে %1 থাকা সব পোস্টের যে অংশ অন্য লেবেল পায়।</translation>
    </message>
    <message>
        <source>Machine labels for “%1”</source>
        <translation>“%1”-এর মেশিন লেবেল</translation>
    </message>
    <message>
        <source>They are kept apart from people&apos;s labels, and exported only on request.</source>
        <translation>এগুলো মানুষের দেওয়া লেবেল থেকে আলাদা রাখা হয়, আর চাইলে তবেই এক্সপোর্ট হয়।</translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation>প্রত্যাহার…</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>লেবেল</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>পোস্ট</translation>
    </message>
    <message>
        <source>Testing the audit</source>
        <translation>নিরীক্ষা পরীক্ষা করা হচ্ছে</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>এখনো নয়</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>নাগালের বাইরে</translation>
    </message>
    <message>
        <source>Draw a random audit…</source>
        <translation>দৈব নিরীক্ষা নিন…</translation>
    </message>
    <message>
        <source>Certified: %L1 of the %L2 unlabelled posts</source>
        <translation>প্রত্যয়িত: লেবেলহীন %L2টি পোস্টের মধ্যে %L1টি</translation>
    </message>
    <message>
        <source>Give these labels</source>
        <translation>এই লেবেলগুলো দিন</translation>
    </message>
    <message>
        <source>Withdraw the machine labels</source>
        <translation>মেশিন লেবেল প্রত্যাহার করুন</translation>
    </message>
    <message>
        <source>Their posts become unlabelled again. People&apos;s labels stay as they are.</source>
        <translation>পোস্টগুলো আবার লেবেলহীন হয়ে যাবে। মানুষের দেওয়া লেবেল যেমন আছে তেমনই থাকবে।</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>প্রত্যাহার</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>মাত্রা</translation>
    </message>
    <message>
        <source>Posts labelled</source>
        <translation>লেবেল করা পোস্ট</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>%1 Its last good backup is from %2. “crivo restore” makes a new project from it.</source>
        <translation>%1 এটির শেষ অক্ষত ব্যাকআপের সময় %2। “crivo restore” তা থেকে নতুন প্রকল্প তৈরি করে।</translation>
    </message>
    <message>
        <source>Waiting for another program to finish writing to the project…</source>
        <translation>অন্য একটি প্রোগ্রামের প্রকল্পে লেখা শেষ হওয়ার অপেক্ষা চলছে…</translation>
    </message>
    <message>
        <source>Done, but the automatic backup was not made. %1</source>
        <translation>কাজ হয়েছে, তবে স্বয়ংক্রিয় ব্যাকআপ নেওয়া যায়নি। %1</translation>
    </message>
    <message>
        <source>Posts given to %1: %2</source>
        <translation>%1-কে দেওয়া পোস্ট: %2</translation>
    </message>
    <message>
        <source>Machine labels withdrawn: %L1</source>
        <translation>প্রত্যাহার করা মেশিন লেবেল: %L1</translation>
    </message>
    <message>
        <source>%1 has no such backup. Its backups are in the folder %1.backups.</source>
        <translation>%1-এর এমন কোনো ব্যাকআপ নেই। এর ব্যাকআপগুলো আছে %1.backups ফোল্ডারে।</translation>
    </message>
    <message>
        <source>That is the project as it was at %1.</source>
        <translation>এটি প্রকল্পের %1 সময়ের অবস্থা।</translation>
    </message>
    <message>
        <source>No corpus is borrowed.</source>
        <translation>কোনো কর্পাস ধার করা হয়নি।</translation>
    </message>
    <message>
        <source>Nothing has been compared on this dimension yet. Leave out --last.</source>
        <translation>এই মাত্রায় এখনো কিছু তুলনা করা হয়নি। --last বাদ দিন।</translation>
    </message>
    <message>
        <source>%1 Start that with “crivo train”.</source>
        <translation>%1 সেটি “crivo train” দিয়ে শুরু করুন।</translation>
    </message>
    <message>
        <source>There is no display, so the demo runs on the command line.</source>
        <translation>কোনো ডিসপ্লে নেই, তাই ডেমো কমান্ড লাইনে চলবে।</translation>
    </message>
    <message>
        <source>Downloading %1 (%2).</source>
        <translation>%1 ডাউনলোড হচ্ছে (%2)।</translation>
    </message>
    <message>
        <source>The project has no encoder. “crivo encoder PROJECT default” fetches one.</source>
        <translation>প্রকল্পে কোনো এনকোডার নেই। “crivo encoder PROJECT default” একটি নিয়ে আসে।</translation>
    </message>
    <message>
        <source>The project&apos;s encoder, %1, is not on this machine. Name it to fetch it.</source>
        <translation>প্রকল্পের এনকোডার %1 এই কম্পিউটারে নেই। আনতে হলে এর নাম দিন।</translation>
    </message>
    <message numerus="yes">
        <source>%1 has embedded %Ln post(s).</source>
        <translation>
            <numerusform>%1 %Lnটি পোস্ট এমবেড করেছে।</numerusform>
            <numerusform>%1 %Lnটি পোস্ট এমবেড করেছে।</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1, of which labelled: %L2</source>
        <translation>%L1, তার মধ্যে লেবেল করা: %L2</translation>
    </message>
    <message>
        <source>Posts that this would erase permanently: %1. Add --yes to go ahead.</source>
        <translation>এতে স্থায়ীভাবে মুছে যাবে এমন পোস্ট: %1। এগোতে --yes যোগ করুন।</translation>
    </message>
    <message>
        <source>Posts erased: %1.</source>
        <translation>মুছে ফেলা পোস্ট: %1।</translation>
    </message>
    <message>
        <source>The text may still be here:</source>
        <translation>লেখাটি এখনো এখানে থাকতে পারে:</translation>
    </message>
    <message>
        <source>Switched on: %1</source>
        <translation>চালু আছে: %1</translation>
    </message>
    <message>
        <source>There is no import %1. Leave out --undo to list them.</source>
        <translation>%1 বলে কোনো ইমপোর্ট নেই। তালিকা দেখতে --undo বাদ দিন।</translation>
    </message>
    <message>
        <source>%1 To do so all the same, add --discard-labels.</source>
        <translation>%1 তবুও করতে চাইলে --discard-labels যোগ করুন।</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1, ঠিকানা %2</translation>
    </message>
    <message>
        <source>No language model is set up.</source>
        <translation>কোনো ভাষা মডেল সেট করা নেই।</translation>
    </message>
    <message>
        <source>There are no such labels to show.</source>
        <translation>দেখানোর মতো এমন কোনো লেবেল নেই।</translation>
    </message>
    <message>
        <source>Nothing has been sent. To go ahead, add --send.</source>
        <translation>কিছুই পাঠানো হয়নি। এগোতে হলে --send যোগ করুন।</translation>
    </message>
    <message>
        <source>No language model has labelled anything here.</source>
        <translation>কোনো ভাষা মডেল এখানে কিছু লেবেল করেনি।</translation>
    </message>
    <message>
        <source>The lexicon “%1” has no term “%2”. Check its spelling.</source>
        <translation>“%1” শব্দতালিকায় “%2” শব্দটি নেই। বানান দেখে নিন।</translation>
    </message>
    <message>
        <source>“%1” is answered with free text, which no model predicts.</source>
        <translation>“%1”-এর উত্তর মুক্ত লেখায় দেওয়া হয়, যা কোনো মডেল অনুমান করে না।</translation>
    </message>
    <message>
        <source>No model had %1 labels. “crivo models” lists them.</source>
        <translation>কোনো মডেলে %1টি লেবেল ছিল না। “crivo models” মডেলগুলোর তালিকা দেখায়।</translation>
    </message>
    <message>
        <source>Only the built-in schemes are translated. Leave out --language.</source>
        <translation>শুধু বিল্ট-ইন স্কিমগুলোরই অনুবাদ আছে। --language বাদ দিন।</translation>
    </message>
    <message>
        <source>Made %1. Add posts with “crivo import”.</source>
        <translation>%1 তৈরি হয়েছে। “crivo import” দিয়ে পোস্ট যোগ করুন।</translation>
    </message>
    <message>
        <source>%1 gets no real work before passing the practice. Status: %2.</source>
        <translation>অনুশীলনে পাস করার আগে %1 আসল কাজ পাবেন না। অবস্থা: %2।</translation>
    </message>
    <message>
        <source>The queue is empty.</source>
        <translation>সারি খালি।</translation>
    </message>
    <message numerus="yes">
        <source>The queue has only %n post(s) left.</source>
        <translation>
            <numerusform>কিউতে আর মাত্র %nটি পোস্ট বাকি।</numerusform>
            <numerusform>কিউতে আর মাত্র %nটি পোস্ট বাকি।</numerusform>
        </translation>
    </message>
    <message>
        <source>No phase is open. Plan one first.</source>
        <translation>কোনো পর্ব খোলা নেই। আগে একটির পরিকল্পনা করুন।</translation>
    </message>
    <message>
        <source>Open posts taken back: %L1</source>
        <translation>ফেরত নেওয়া অসমাপ্ত পোস্ট: %L1</translation>
    </message>
    <message>
        <source>Posts moved: %L1</source>
        <translation>হাতবদল হওয়া পোস্ট: %L1</translation>
    </message>
    <message>
        <source>--threshold takes a probability or STRATUM=PROBABILITY, not “%1”.</source>
        <translation>--threshold একটি সম্ভাবনা বা STRATUM=PROBABILITY নেয়, “%1” নয়।</translation>
    </message>
    <message>
        <source>Say what the phase should be, as in --size 500 --strategy random --annotators ana,ben. --dry-run shows the one that Crivo proposes.</source>
        <translation>পর্বটি কেমন হবে তা বলুন, যেমন --size 500 --strategy random --annotators ana,ben। Crivo-র প্রস্তাব দেখতে --dry-run দিন।</translation>
    </message>
    <message>
        <source>This is a dry run. Nothing was changed.</source>
        <translation>এটি শুধু মহড়া। কিছুই বদলানো হয়নি।</translation>
    </message>
    <message>
        <source>The last phase was not complete. Open posts taken back: %L1</source>
        <translation>আগের পর্বটি সম্পূর্ণ হয়নি। ফেরত নেওয়া অসমাপ্ত পোস্ট: %L1</translation>
    </message>
    <message>
        <source>All posts of phase %1 are answered, so the deep loop learns from it first. --no-train skips that.</source>
        <translation>পর্ব %1-এর সব পোস্টের উত্তর হয়েছে, তাই ডিপ লুপ আগে এটি থেকে শিখবে। --no-train দিলে তা বাদ যায়।</translation>
    </message>
    <message>
        <source>%1 The filter plans this phase without it.</source>
        <translation>%1 ফিল্টার সেটি ছাড়াই এই পর্বের পরিকল্পনা করবে।</translation>
    </message>
    <message>
        <source>Phase %1: %2</source>
        <translation>পর্ব %1: %2</translation>
    </message>
    <message>
        <source>There is no phase yet. Plan one with `crivo phase`.</source>
        <translation>এখনো কোনো পর্ব নেই। `crivo phase` দিয়ে একটির পরিকল্পনা করুন।</translation>
    </message>
    <message>
        <source>--where takes COLUMN=VALUE, not “%1”.</source>
        <translation>--where নেয় COLUMN=VALUE, “%1” নয়।</translation>
    </message>
    <message>
        <source>To draw a random audit: crivo next PROJECT --goal audit --count 400 --annotator NAME</source>
        <translation>দৈব নিরীক্ষা নিতে: crivo next PROJECT --goal audit --count 400 --annotator NAME</translation>
    </message>
    <message>
        <source>The report is written as HTML, so end the name %1 with .html. For a PDF, print that, or use the window&apos;s Report page.</source>
        <translation>প্রতিবেদন HTML হিসেবে লেখা হয়, তাই %1 নামটির শেষে .html দিন। PDF চাইলে সেটি প্রিন্ট করুন, বা উইন্ডোর প্রতিবেদন পাতা ব্যবহার করুন।</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 সংরক্ষিত হয়েছে</translation>
    </message>
    <message>
        <source>Listed %L1 of %L2.</source>
        <translation>%L2টির মধ্যে %L1টি দেখানো হলো।</translation>
    </message>
    <message>
        <source>“%1” has several labels, so write each span as [start, end, &quot;label&quot;].</source>
        <translation>“%1”-এ একাধিক লেবেল আছে, তাই প্রতিটি স্প্যান [শুরু, শেষ, &quot;লেবেল&quot;] আকারে লিখুন।</translation>
    </message>
    <message>
        <source>Give an answer as DIM=LABEL, or --withdraw.</source>
        <translation>DIM=LABEL আকারে উত্তর দিন, অথবা --withdraw দিন।</translation>
    </message>
    <message>
        <source>You have yet to answer this post blind. Answer it first.</source>
        <translation>এই পোস্টে আপনার ব্লাইন্ড উত্তর দেওয়া বাকি। আগে উত্তর দিন।</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>সংরক্ষিত।</translation>
    </message>
    <message>
        <source>“%1” names no dimension. Write it as DIM=LABEL.</source>
        <translation>“%1”-এ কোনো মাত্রার নাম নেই। DIM=LABEL আকারে লিখুন।</translation>
    </message>
    <message>
        <source>%1 has not answered “%2” for this post.</source>
        <translation>%1 এই পোস্টে “%2”-এর উত্তর দেননি।</translation>
    </message>
    <message>
        <source>“%1” is now the label to find.</source>
        <translation>“%1” এখন উদ্দিষ্ট লেবেল।</translation>
    </message>
    <message>
        <source>Posts sent back: %1</source>
        <translation>ফেরত পাঠানো পোস্ট: %1</translation>
    </message>
    <message>
        <source>This copy has not been synced here before. Give the team&apos;s folder or server.</source>
        <translation>এই কপি আগে এখানে সিঙ্ক করা হয়নি। দলের ফোল্ডার বা সার্ভার উল্লেখ করুন।</translation>
    </message>
    <message>
        <source>Give the server first, and then the project file to make.</source>
        <translation>আগে সার্ভার দিন, তারপর যে প্রকল্প ফাইল তৈরি হবে সেটি।</translation>
    </message>
    <message>
        <source>Made %1 for %2.</source>
        <translation>%2-এর জন্য %1 তৈরি হয়েছে।</translation>
    </message>
    <message>
        <source>This copy now belongs to %1.</source>
        <translation>এই কপিটি এখন %1-এর।</translation>
    </message>
    <message>
        <source>These new roles have no password: %1. If the server asks for one, run this again with --passwords.</source>
        <translation>এই নতুন রোলগুলোর পাসওয়ার্ড নেই: %1। সার্ভার পাসওয়ার্ড চাইলে --passwords দিয়ে এটি আবার চালান।</translation>
    </message>
    <message>
        <source>There is no deep model %1. “crivo train --history” lists them.</source>
        <translation>%1 বলে কোনো ডিপ মডেল নেই। “crivo train --history” এগুলোর তালিকা দেখায়।</translation>
    </message>
    <message>
        <source>crivo-trainer has no job “%1”. Install Crivo again.</source>
        <translation>crivo-trainer-এ “%1” নামে কোনো কাজ নেই। Crivo আবার ইনস্টল করুন।</translation>
    </message>
    <message>
        <source>The encoder in %1 is damaged, or is not the version that the project chose. Choose the encoder again.</source>
        <translation>%1-এ থাকা এনকোডারটি ক্ষতিগ্রস্ত, অথবা প্রকল্পের বাছা সংস্করণ নয়। এনকোডারটি আবার বাছুন।</translation>
    </message>
    <message>
        <source>There is no display to open the window on. “crivo --help” lists the commands, which need none.</source>
        <translation>উইন্ডো খোলার মতো কোনো ডিসপ্লে নেই। “crivo --help” কমান্ডগুলোর তালিকা দেখায়, সেগুলোতে ডিসপ্লে লাগে না।</translation>
    </message>
    <message>
        <source>Usable replies: %L1</source>
        <translation>ব্যবহারযোগ্য জবাব: %L1</translation>
    </message>
    <message>
        <source>Discarded, as outside the scheme or no translation: %L1</source>
        <translation>স্কিমের বাইরে বা অনুবাদ নয় বলে বাতিল: %L1</translation>
    </message>
    <message>
        <source>Refused by the model or its content filter: %L1</source>
        <translation>মডেল বা তার কনটেন্ট ফিল্টার প্রত্যাখ্যান করেছে: %L1</translation>
    </message>
    <message>
        <source>Discarded, as cut off: %L1</source>
        <translation>অসম্পূর্ণ বলে বাতিল: %L1</translation>
    </message>
    <message>
        <source>Turned down by the server, perhaps as too long: %L1</source>
        <translation>সার্ভার ফিরিয়ে দিয়েছে, হয়তো বেশি লম্বা বলে: %L1</translation>
    </message>
    <message>
        <source>Timed out: %L1</source>
        <translation>সময় পেরিয়ে গেছে: %L1</translation>
    </message>
    <message>
        <source>Known from an earlier run, and not sent again: %L1</source>
        <translation>আগের বার থেকে জানা, তাই আবার পাঠানো হয়নি: %L1</translation>
    </message>
    <message>
        <source>The language model&apos;s address must start with http:// or https:// and name a server.</source>
        <translation>ভাষা মডেলের ঠিকানা http:// বা https:// দিয়ে শুরু হতে হবে এবং তাতে সার্ভারের নাম থাকতে হবে।</translation>
    </message>
    <message>
        <source>The address must hold no password or key, and no query but api-version. Put a key in the environment variable %1.</source>
        <translation>ঠিকানায় কোনো পাসওয়ার্ড বা কী, কিংবা api-version ছাড়া অন্য কোয়েরি থাকা চলবে না। কী রাখুন এনভায়রনমেন্ট ভেরিয়েবল %1-এ।</translation>
    </message>
    <message>
        <source>no reply came in time</source>
        <translation>সময়মতো কোনো জবাব আসেনি</translation>
    </message>
    <message>
        <source>%1 (through the proxy %2)</source>
        <translation>%1 (%2 প্রক্সির মাধ্যমে)</translation>
    </message>
    <message>
        <source>The language model at %1 did not answer: %2. Check the address, and that its server is running.</source>
        <translation>%1 ঠিকানার ভাষা মডেল সাড়া দেয়নি: %2। ঠিকানা ঠিক আছে কি না এবং সার্ভার চলছে কি না দেখুন।</translation>
    </message>
    <message>
        <source>%1 wants a valid key. Put one in the environment variable %2.</source>
        <translation>%1 একটি বৈধ কী চাইছে। সেটি %2 এনভায়রনমেন্ট ভেরিয়েবলে রাখুন।</translation>
    </message>
    <message>
        <source>%1 redirects elsewhere, and posts go only to the address that you gave. If you trust the other address, give that one.</source>
        <translation>%1 অন্য ঠিকানায় রিডাইরেক্ট করছে, কিন্তু পোস্ট শুধু আপনার দেওয়া ঠিকানাতেই যায়। অন্য ঠিকানাটি বিশ্বাস করলে সেটিই দিন।</translation>
    </message>
    <message>
        <source>The model at %1 never finishes its replies. Choose one that reasons less.</source>
        <translation>%1-এর মডেলটি কখনো জবাব শেষ করে না। কম যুক্তি-বিচার করে এমন একটি বাছুন।</translation>
    </message>
    <message>
        <source>%1 does not answer as a chat API does. Check the address.</source>
        <translation>%1 চ্যাট API-এর মতো সাড়া দিচ্ছে না। ঠিকানা দেখে নিন।</translation>
    </message>
    <message>
        <source>%1 is busy or failing (%2). Try again later.</source>
        <translation>%1 ব্যস্ত, অথবা কাজ করছে না (%2)। পরে আবার চেষ্টা করুন।</translation>
    </message>
    <message>
        <source>%1 turns the requests down (%2). Check the address and the model&apos;s name.</source>
        <translation>%1 অনুরোধ ফিরিয়ে দিচ্ছে (%2)। ঠিকানা ও মডেলের নাম দেখে নিন।</translation>
    </message>
    <message>
        <source>Could not write %1. Check that its disk has room and is writable.</source>
        <translation>%1 লেখা যায়নি। ডিস্কে জায়গা আছে কি না এবং তাতে লেখা যায় কি না দেখুন।</translation>
    </message>
    <message>
        <source>The thesaurus is not in UTF-8. Save it so, and try again.</source>
        <translation>সমার্থকোষটি UTF-8-এ নেই। সেভাবে সংরক্ষণ করে আবার চেষ্টা করুন।</translation>
    </message>
    <message>
        <source>The thesaurus has no synonyms. Give each group a line, with commas between its words.</source>
        <translation>সমার্থকোষে কোনো সমার্থক শব্দ নেই। প্রতিটি গুচ্ছ আলাদা লাইনে লিখুন, শব্দগুলোর মাঝে কমা দিয়ে।</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>বাতিল করা হয়েছে। কিছুই বদলানো হয়নি।</translation>
    </message>
    <message>
        <source>Cannot remove embeddings from %1: %2. Delete that file.</source>
        <translation>%1 থেকে এমবেডিং সরানো যাচ্ছে না: %2। ফাইলটি মুছে দিন।</translation>
    </message>
    <message>
        <source>Cannot write the embeddings to %1: %2. Check the folder and the free space.</source>
        <translation>%1-এ এমবেডিং লেখা যাচ্ছে না: %2। ফোল্ডার ও খালি জায়গা দেখে নিন।</translation>
    </message>
    <message>
        <source>The deep loop cannot run with these options: %1.</source>
        <translation>এই অপশনগুলো নিয়ে ডিপ লুপ চলতে পারে না: %1।</translation>
    </message>
    <message>
        <source>there must be at least 2 folds</source>
        <translation>অন্তত 2টি ফোল্ড থাকতে হবে</translation>
    </message>
    <message>
        <source>every size, count of epochs, patience and quorum must be at least 1</source>
        <translation>প্রতিটি আকার, ইপকের সংখ্যা, পেশেন্স ও কোরাম অন্তত 1 হতে হবে</translation>
    </message>
    <message>
        <source>no count can be negative</source>
        <translation>কোনো সংখ্যা ঋণাত্মক হতে পারে না</translation>
    </message>
    <message>
        <source>the confidence and alpha must lie between 0 and 1</source>
        <translation>আস্থা ও আলফা 0 আর 1-এর মধ্যে হতে হবে</translation>
    </message>
    <message>
        <source>The deep model was trained with another encoder. Choose that one, or train again.</source>
        <translation>ডিপ মডেলটি অন্য এনকোডার দিয়ে প্রশিক্ষিত। সেটি বাছুন, অথবা আবার প্রশিক্ষণ দিন।</translation>
    </message>
    <message>
        <source>There is no pretrained encoder, so the ensemble learns from the posts&apos; own word vectors alone. Choose an encoder for better suggestions.</source>
        <translation>কোনো প্রাক্-প্রশিক্ষিত এনকোডার নেই, তাই এনসেম্বল শুধু পোস্টগুলোর নিজস্ব শব্দ-ভেক্টর থেকে শেখে। আরও ভালো পরামর্শ পেতে একটি এনকোডার বাছুন।</translation>
    </message>
    <message>
        <source>The member &quot;%1&quot; was left out: it needs an encoder or parent posts.</source>
        <translation>&quot;%1&quot; সদস্যটি বাদ গেছে: এর জন্য এনকোডার বা মূল পোস্ট দরকার।</translation>
    </message>
    <message>
        <source>None of the chosen members can run. Choose an encoder, or other members.</source>
        <translation>বাছাই করা কোনো সদস্যই চলতে পারছে না। একটি এনকোডার বা অন্য সদস্য বাছুন।</translation>
    </message>
    <message>
        <source>Cannot read word vectors from %1: %2. Choose a GloVe .txt or a fastText .vec file.</source>
        <translation>%1 থেকে শব্দ-ভেক্টর পড়া যাচ্ছে না: %2। GloVe-এর .txt বা fastText-এর .vec ফাইল বাছুন।</translation>
    </message>
    <message>
        <source>line %1 has too few numbers</source>
        <translation>লাইন %1-এ যথেষ্ট সংখ্যা নেই</translation>
    </message>
    <message>
        <source>line %1 has something other than numbers</source>
        <translation>লাইন %1-এ সংখ্যা ছাড়া অন্য কিছু আছে</translation>
    </message>
    <message>
        <source>it has no words</source>
        <translation>এতে কোনো শব্দ নেই</translation>
    </message>
    <message>
        <source>The annotator “%1” in the column “%2” has another vote in this row, so the names may mean different people in each column. Use no column of annotators, and name an annotator for each column of labels.</source>
        <translation>“%2” কলামের অ্যানোটেটর “%1”-এর এই সারিতে আরেকটি ভোট আছে, তাই নামগুলো একেক কলামে একেক জনকে বোঝাতে পারে। অ্যানোটেটরের কলাম ব্যবহার না করে প্রতিটি লেবেল-কলামের জন্য একজন অ্যানোটেটরের নাম দিন।</translation>
    </message>
    <message>
        <source>The column “%1” has several votes, and it is not clear whose they are. Choose the part that names the annotators, or number the votes.</source>
        <translation>“%1” কলামে একাধিক ভোট আছে, সেগুলো কার তা স্পষ্ট নয়। যে অংশে অ্যানোটেটরদের নাম আছে সেটি বাছুন, অথবা ভোটগুলোকে নম্বর দিন।</translation>
    </message>
    <message>
        <source>Labels: %1. Annotators: %2. List one label for each.</source>
        <translation>লেবেল: %1। অ্যানোটেটর: %2। প্রত্যেকের জন্য একটি করে লেবেল দিন।</translation>
    </message>
    <message>
        <source>answers that were skipped or not submitted</source>
        <translation>এড়ানো বা জমা না দেওয়া উত্তর</translation>
    </message>
    <message>
        <source>The column “%1” holds “%2”, where 0 or 1 is expected. Correct the cell, or read the column as labels.</source>
        <translation>“%1” কলামে “%2” আছে, যেখানে 0 বা 1 থাকার কথা। ঘরটি সংশোধন করুন, অথবা কলামটি লেবেল হিসেবে পড়ুন।</translation>
    </message>
    <message>
        <source>empty lists, which doccano also gives to posts that nobody has read</source>
        <translation>খালি তালিকা, যা doccano কেউ পড়েনি এমন পোস্টেও দেয়</translation>
    </message>
    <message>
        <source>There are more than %1 columns, which is the limit. Save the file with fewer.</source>
        <translation>কলামের সংখ্যা সর্বোচ্চ সীমা %1 ছাড়িয়ে গেছে। কম কলাম রেখে ফাইলটি সংরক্ষণ করুন।</translation>
    </message>
    <message>
        <source>A column&apos;s name is longer than %1 bytes, which is the limit. If the file has no header, read its first row as data.</source>
        <translation>একটি কলামের নাম %1 বাইটের সীমা ছাড়িয়েছে। ফাইলে হেডার না থাকলে প্রথম সারিটি ডেটা হিসেবে পড়ুন।</translation>
    </message>
    <message>
        <source>The id %1 in the column “%2” has been rounded, as spreadsheets do to long numbers. Export the file again with ids as text, or ignore that column.</source>
        <translation>“%2” কলামের %1 আইডিটি রাউন্ড হয়ে গেছে, স্প্রেডশিট লম্বা সংখ্যায় যেমন করে। আইডি লেখা হিসেবে রেখে ফাইলটি আবার এক্সপোর্ট করুন, অথবা কলামটি উপেক্ষা করুন।</translation>
    </message>
    <message>
        <source>rows with no text</source>
        <translation>টেক্সটহীন সারি</translation>
    </message>
    <message>
        <source>rows with no id</source>
        <translation>আইডিহীন সারি</translation>
    </message>
    <message>
        <source>labels in rows that were skipped</source>
        <translation>এড়ানো সারির লেবেল</translation>
    </message>
    <message>
        <source>This post is longer than %1 MB, which is the limit. Shorten it, or look for a quote left open.</source>
        <translation>এই পোস্টটি সর্বোচ্চ সীমা %1 MB-এর চেয়ে বড়। এটি ছোট করুন, অথবা কোনো উদ্ধৃতিচিহ্ন খোলা রয়ে গেছে কি না দেখুন।</translation>
    </message>
    <message>
        <source>The column “%1” holds a text here, where the id of a post is expected. Choose another column for that, or none.</source>
        <translation>“%1” কলামে এখানে লেখা আছে, অথচ পোস্টের আইডি থাকার কথা। এর জন্য অন্য কলাম বাছুন, অথবা কোনোটিই নয়।</translation>
    </message>
    <message>
        <source>No column has a usual name for the posts&apos; text. The columns are %1. Choose one, or read the file with no header if its first row is a post. To label posts by their ids, choose the columns of ids and labels.</source>
        <translation>কোনো কলামেই পোস্টের লেখার প্রচলিত নাম নেই। কলামগুলো হলো %1। একটি বাছুন, অথবা প্রথম সারিটি পোস্ট হলে ফাইলটি হেডার ছাড়া পড়ুন। আইডি ধরে পোস্ট লেবেল করতে আইডি ও লেবেলের কলাম বাছুন।</translation>
    </message>
    <message>
        <source>There is no column “%1”. Choose one of these: %2.</source>
        <translation>“%1” নামে কোনো কলাম নেই। এগুলোর একটি বাছুন: %2।</translation>
    </message>
    <message>
        <source>The column “%1” holds JSON here, not plain text. Choose another column, or save each post&apos;s text as one string.</source>
        <translation>“%1” কলামে এখানে সাধারণ লেখা নয়, JSON আছে। অন্য কলাম বাছুন, অথবা প্রতিটি পোস্টের লেখা একটি স্ট্রিং হিসেবে সংরক্ষণ করুন।</translation>
    </message>
    <message>
        <source>The date “%1” may have the day or the month first, and the other dates do not settle it. Choose the order.</source>
        <translation>“%1” তারিখে দিন বা মাস যেকোনোটি আগে থাকতে পারে, অন্য তারিখ থেকেও তা বোঝা যায় না। ক্রমটি বাছুন।</translation>
    </message>
    <message>
        <source>Parquet</source>
        <translation>Parquet</translation>
    </message>
    <message>
        <source>OpenDocument spreadsheet</source>
        <translation>OpenDocument স্প্রেডশিট</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel ওয়ার্কবুক</translation>
    </message>
    <message>
        <source>ARFF</source>
        <translation>ARFF</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>CoNLL</source>
        <translation>CoNLL</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>One post a line</source>
        <translation>প্রতি লাইনে একটি পোস্ট</translation>
    </message>
    <message>
        <source>relations, and answers about one span or about other media</source>
        <translation>সম্পর্ক, এবং একটি স্প্যান বা অন্য মিডিয়া নিয়ে উত্তর</translation>
    </message>
    <message>
        <source>rankings</source>
        <translation>ক্রমতালিকা</translation>
    </message>
    <message>
        <source>answers about one suggested span</source>
        <translation>পরামর্শ দেওয়া একটি স্প্যান নিয়ে উত্তর</translation>
    </message>
    <message>
        <source>Label Studio</source>
        <translation>Label Studio</translation>
    </message>
    <message>
        <source>Argilla</source>
        <translation>Argilla</translation>
    </message>
    <message>
        <source>Prodigy</source>
        <translation>Prodigy</translation>
    </message>
    <message>
        <source>Potato</source>
        <translation>Potato</translation>
    </message>
    <message>
        <source>parts of the file with no posts</source>
        <translation>ফাইলের পোস্টহীন অংশ</translation>
    </message>
    <message>
        <source>videos with no comments</source>
        <translation>মন্তব্যহীন ভিডিও</translation>
    </message>
    <message>
        <source>posts that had been deleted</source>
        <translation>আগেই মুছে ফেলা পোস্ট</translation>
    </message>
    <message>
        <source>links to comments that are not in the file</source>
        <translation>ফাইলে নেই এমন মন্তব্যের লিংক</translation>
    </message>
    <message>
        <source>X API v2</source>
        <translation>X API v2</translation>
    </message>
    <message>
        <source>YouTube API</source>
        <translation>YouTube API</translation>
    </message>
    <message>
        <source>yt-dlp</source>
        <translation>yt-dlp</translation>
    </message>
    <message>
        <source>Reddit</source>
        <translation>Reddit</translation>
    </message>
    <message>
        <source>This JSON is nested more than %1 deep, which is the limit. Save the posts as flat objects.</source>
        <translation>এই JSON-এর নেস্টিং সর্বোচ্চ সীমা %1 স্তরের চেয়ে গভীর। পোস্টগুলো ফ্ল্যাট অবজেক্ট হিসেবে সংরক্ষণ করুন।</translation>
    </message>
    <message>
        <source>This JSON value has more than %L1 parts, which is the limit. Save the posts one to a line.</source>
        <translation>এই JSON মানে সর্বোচ্চ সীমা %L1টির বেশি অংশ আছে। প্রতি লাইনে একটি করে পোস্ট রেখে সংরক্ষণ করুন।</translation>
    </message>
    <message>
        <source>This is not valid JSON: “%1”. Check its quotes, commas and brackets.</source>
        <translation>এটি বৈধ JSON নয়: “%1”। উদ্ধৃতিচিহ্ন, কমা ও বন্ধনীগুলো দেখে নিন।</translation>
    </message>
    <message>
        <source>This cell has several votes, and it is not clear whose they are. Choose the part that names the annotators, or number the votes.</source>
        <translation>এই ঘরে একাধিক ভোট আছে, কিন্তু কার তা স্পষ্ট নয়। যে অংশে অ্যানোটেটরদের নাম আছে তা বাছুন, অথবা ভোটগুলোতে নম্বর দিন।</translation>
    </message>
    <message>
        <source>Lists of spans: %1. Annotators: %2. Give one list for each.</source>
        <translation>স্প্যানের তালিকা: %1। অ্যানোটেটর: %2। প্রত্যেকের জন্য একটি তালিকা দিন।</translation>
    </message>
    <message>
        <source>The JSON stops before its end. Fetch or save the file again.</source>
        <translation>JSON শেষ হওয়ার আগেই থেমে গেছে। ফাইলটি আবার আনুন বা সংরক্ষণ করুন।</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1 is missing before “%2”.</source>
        <translation>এটি বৈধ JSON নয়: “%2”-এর আগে %1 নেই।</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2-এর ভেতরে %1</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, লাইন %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>files in the archive that are not files of posts</source>
        <translation>আর্কাইভের যেসব ফাইল পোস্টের ফাইল নয়</translation>
    </message>
    <message>
        <source>The archive holds no file of posts. Unpack it, and import a CSV, JSON, text or xlsx file from it.</source>
        <translation>আর্কাইভে পোস্টের কোনো ফাইল নেই। এটি খুলে ভেতর থেকে একটি CSV, JSON, টেক্সট বা xlsx ফাইল ইমপোর্ট করুন।</translation>
    </message>
    <message>
        <source>It cannot be unpacked (%1). Fetch it again, or unpack it with another program first.</source>
        <translation>এটি আনপ্যাক করা যাচ্ছে না (%1)। আবার আনুন, অথবা আগে অন্য প্রোগ্রাম দিয়ে আনপ্যাক করুন।</translation>
    </message>
    <message>
        <source>damaged or cut short</source>
        <translation>ক্ষতিগ্রস্ত বা অসম্পূর্ণ</translation>
    </message>
    <message>
        <source>It unpacks to more than %1 times its size, which is the limit. If you trust it, unpack it with another program first.</source>
        <translation>আনপ্যাক করলে এর আকার সর্বোচ্চ সীমা %1 গুণের বেশি হয়। এটি বিশ্বাসযোগ্য হলে আগে অন্য প্রোগ্রাম দিয়ে আনপ্যাক করুন।</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>এটি পড়া যাচ্ছে না: %1।</translation>
    </message>
    <message>
        <source>There is no such file. Check the name and the folder.</source>
        <translation>এমন কোনো ফাইল নেই। নাম ও ফোল্ডার দেখে নিন।</translation>
    </message>
    <message>
        <source>It is a folder or a pipe. Name a file instead.</source>
        <translation>এটি ফোল্ডার বা পাইপ। এর বদলে একটি ফাইলের নাম দিন।</translation>
    </message>
    <message>
        <source>It holds more than %1 files, which is the limit. Join them into fewer.</source>
        <translation>এতে সর্বোচ্চ সীমা %1টির বেশি ফাইল আছে। সেগুলো জুড়ে সংখ্যা কমান।</translation>
    </message>
    <message>
        <source>Could not write to standard output: %1.</source>
        <translation>স্ট্যান্ডার্ড আউটপুটে লেখা যায়নি: %1।</translation>
    </message>
    <message>
        <source>Could not write %1: %2. Choose a folder that you can write to and that has room.</source>
        <translation>%1 লেখা যায়নি: %2। এমন ফোল্ডার বাছুন যেখানে আপনি লিখতে পারেন এবং জায়গা আছে।</translation>
    </message>
    <message>
        <source>A quote opens here and is not closed on this line. Close it, and write a line break inside a text as \n.</source>
        <translation>এখানে একটি উদ্ধৃতিচিহ্ন খুলেছে, কিন্তু এই লাইনে বন্ধ হয়নি। সেটি বন্ধ করুন, আর টেক্সটের ভেতরের লাইন-বিরতি \n হিসেবে লিখুন।</translation>
    </message>
    <message>
        <source>It has no line @data. Add one between the attributes and the rows.</source>
        <translation>এতে @data লাইন নেই। অ্যাট্রিবিউট ও সারিগুলোর মাঝে এটি যোগ করুন।</translation>
    </message>
    <message>
        <source>This is a sparse row. Save the file with every value written out, as Weka&apos;s filter SparseToNonSparse does.</source>
        <translation>এটি একটি স্পার্স সারি। প্রতিটি মান পুরো লিখে ফাইলটি সংরক্ষণ করুন, Weka-র SparseToNonSparse ফিল্টার যেমন করে।</translation>
    </message>
    <message>
        <source>This row does not have one value for each of the %1 attributes. Check its commas and quotes.</source>
        <translation>এই সারিতে %1টি অ্যাট্রিবিউটের প্রতিটির জন্য একটি করে মান নেই। কমা ও উদ্ধৃতিচিহ্নগুলো দেখে নিন।</translation>
    </message>
    <message>
        <source>A quote in this cell is escaped with a backslash, but the file does not do that throughout. Save it with each quote inside a text doubled, or as JSON Lines.</source>
        <translation>এই ঘরের একটি উদ্ধৃতিচিহ্ন ব্যাকস্ল্যাশ দিয়ে এস্কেপ করা, কিন্তু ফাইলের সবখানে তা করা হয়নি। লেখার ভেতরের প্রতিটি উদ্ধৃতিচিহ্ন দুবার দিয়ে, অথবা JSON Lines হিসেবে সংরক্ষণ করুন।</translation>
    </message>
    <message>
        <source>A quote opens here and is never closed. Close it, and double any quote inside the text.</source>
        <translation>এখানে একটি উদ্ধৃতিচিহ্ন খুলেছে, কিন্তু আর বন্ধ হয়নি। সেটি বন্ধ করুন, আর টেক্সটের ভেতরের উদ্ধৃতিচিহ্ন দুবার করে লিখুন।</translation>
    </message>
    <message>
        <source>A quote opens here, and the next one does not end the cell. Close it, and double any quote inside the text.</source>
        <translation>এখানে একটি উদ্ধৃতিচিহ্ন খুলেছে, কিন্তু পরেরটিতে ঘর শেষ হয়নি। সেটি বন্ধ করুন, আর টেক্সটের ভেতরের উদ্ধৃতিচিহ্ন দুবার করে লিখুন।</translation>
    </message>
    <message>
        <source>TSV</source>
        <translation>TSV</translation>
    </message>
    <message>
        <source>rows above the header</source>
        <translation>হেডারের ওপরের সারি</translation>
    </message>
    <message>
        <source>This row has %1 cells, but the table has %2 columns. Put quotes around any text that holds the separator, or give every column a name.</source>
        <translation>এই সারিতে %1টি ঘর, কিন্তু সারণিতে কলাম %2টি। যে টেক্সটে বিভাজক চিহ্ন আছে তা উদ্ধৃতিচিহ্নের মধ্যে রাখুন, অথবা প্রতিটি কলামের নাম দিন।</translation>
    </message>
    <message>
        <source>repeats of the header</source>
        <translation>হেডারের পুনরাবৃত্তি</translation>
    </message>
    <message>
        <source>The workbook has more than %1 MB of text, which is the limit. Save it as CSV.</source>
        <translation>ওয়ার্কবুকে সর্বোচ্চ সীমা %1 MB-এর বেশি টেক্সট আছে। এটি CSV হিসেবে সংরক্ষণ করুন।</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. Choose one of these: %2.</source>
        <translation>“%1” নামে কোনো শিট নেই। এগুলোর একটি বাছুন: %2।</translation>
    </message>
    <message>
        <source>This is a workbook of the old xls kind, or one with a password. Save it as xlsx with no password, or as CSV.</source>
        <translation>এটি পুরোনো xls ধরনের বা পাসওয়ার্ড দেওয়া ওয়ার্কবুক। পাসওয়ার্ড ছাড়া xlsx হিসেবে, অথবা CSV হিসেবে সংরক্ষণ করুন।</translation>
    </message>
    <message>
        <source>A workbook cannot be read inside an archive. Unpack it first.</source>
        <translation>আর্কাইভের ভেতরে থাকা ওয়ার্কবুক পড়া যায় না। আগে আনপ্যাক করুন।</translation>
    </message>
    <message>
        <source>sheets other than “%1”</source>
        <translation>“%1” ছাড়া অন্য শিট</translation>
    </message>
    <message>
        <source>A cell is longer than %1 MB, which is the limit. Shorten it, or leave its column out.</source>
        <translation>একটি ঘর সর্বোচ্চ সীমা %1 MB-এর চেয়ে বড়। সেটি ছোট করুন, অথবা তার কলামটি বাদ দিন।</translation>
    </message>
    <message>
        <source>The workbook is damaged. Open it in a spreadsheet program and save it again.</source>
        <translation>ওয়ার্কবুকটি ক্ষতিগ্রস্ত। কোনো স্প্রেডশিট প্রোগ্রামে খুলে আবার সংরক্ষণ করুন।</translation>
    </message>
    <message>
        <source>The row that starts here is longer than %1 MB, which is the limit. Look for a quote or a bracket left open, or save the posts one to a row.</source>
        <translation>এখানে শুরু হওয়া সারিটি সর্বোচ্চ সীমা %1 MB-এর চেয়ে বড়। কোনো উদ্ধৃতিচিহ্ন বা বন্ধনী খোলা রয়ে গেছে কি না দেখুন, অথবা প্রতি সারিতে একটি করে পোস্ট রেখে সংরক্ষণ করুন।</translation>
    </message>
    <message>
        <source>There is no encoding called “%1”. Choose another, such as windows-1252.</source>
        <translation>“%1” নামে কোনো এনকোডিং নেই। অন্য একটি বাছুন, যেমন windows-1252।</translation>
    </message>
    <message>
        <source>This is not text in the encoding %1. Save the file as UTF-8, or choose its encoding, such as windows-1252 or utf-16le.</source>
        <translation>এটি %1 এনকোডিংয়ের লেখা নয়। ফাইলটি UTF-8 হিসেবে সংরক্ষণ করুন, অথবা এর এনকোডিং বাছুন, যেমন windows-1252 বা utf-16le।</translation>
    </message>
    <message>
        <source>it redirects to an unsafe address</source>
        <translation>এটি অনিরাপদ ঠিকানায় রিডাইরেক্ট করে</translation>
    </message>
    <message>
        <source>it redirects without end</source>
        <translation>এটি অবিরাম রিডাইরেক্ট করে</translation>
    </message>
    <message>
        <source>Cannot write %1. Check the free space, or set HF_HOME to another folder.</source>
        <translation>%1 লেখা যাচ্ছে না। খালি জায়গা দেখে নিন, অথবা HF_HOME-এ অন্য ফোল্ডার দিন।</translation>
    </message>
    <message>
        <source>The encoder is not on this machine, or some of its files are missing, and HF_HUB_OFFLINE forbids downloading. Unset that variable, or choose a folder.</source>
        <translation>এনকোডারটি এই কম্পিউটারে নেই বা এর কিছু ফাইল নেই, আর HF_HUB_OFFLINE ডাউনলোড করতে দিচ্ছে না। ভেরিয়েবলটি সরান, অথবা একটি ফোল্ডার বাছুন।</translation>
    </message>
    <message>
        <source>%1 is gated. Accept its terms on its page at %2, and set HF_TOKEN to a token of that account.</source>
        <translation>%1-এ প্রবেশ সীমিত। %2-এ এর পৃষ্ঠায় শর্ত মেনে নিন, আর HF_TOKEN-এ ওই অ্যাকাউন্টের একটি টোকেন দিন।</translation>
    </message>
    <message>
        <source>%1 has no revision “%2”. Check the name.</source>
        <translation>%1-এ “%2” নামে কোনো রিভিশন নেই। নামটি যাচাই করুন।</translation>
    </message>
    <message>
        <source>The hub has no encoder %1 that you may read. Check the name, or set HF_TOKEN for a private or gated one.</source>
        <translation>আপনি পড়তে পারেন এমন কোনো %1 এনকোডার হাবে নেই। নাম দেখে নিন, অথবা এটি ব্যক্তিগত বা অনুমতিসাপেক্ষ হলে HF_TOKEN সেট করুন।</translation>
    </message>
    <message>
        <source>%1 is busy or failing (%2). Try again later. What has arrived is kept.</source>
        <translation>%1 ব্যস্ত বা ঠিকমতো চলছে না (%2)। পরে আবার চেষ্টা করুন। যতটুকু এসেছে তা রাখা আছে।</translation>
    </message>
    <message>
        <source>it answered %1</source>
        <translation>এর জবাব ছিল %1</translation>
    </message>
    <message>
        <source>Cannot get %1 from %2: %3. Check the connection and try again. What has arrived is kept.</source>
        <translation>%2 থেকে %1 আনা যাচ্ছে না: %3। সংযোগ দেখে আবার চেষ্টা করুন। যতটুকু এসেছে তা রাখা আছে।</translation>
    </message>
    <message>
        <source>%1 has no config.json, so it is no encoder that Crivo can run. Choose another.</source>
        <translation>%1-এ config.json নেই, তাই এটি Crivo চালাতে পারে এমন এনকোডার নয়। অন্য একটি বাছুন।</translation>
    </message>
    <message>
        <source>%1 has no weights in a single safetensors file, and the hub has no converted copy. Choose another encoder, or save this one with transformers and choose its folder.</source>
        <translation>%1-এর ওয়েট একটিমাত্র safetensors ফাইলে নেই, হাবেও রূপান্তরিত কপি নেই। অন্য এনকোডার বাছুন, অথবা এটি transformers দিয়ে সংরক্ষণ করে এর ফোল্ডার বাছুন।</translation>
    </message>
    <message>
        <source>it gives no size or checksum for %1</source>
        <translation>এটি %1-এর আকার বা চেকসাম জানায় না</translation>
    </message>
    <message>
        <source>The file %1 of %2 arrived with the wrong checksum, and was discarded. Try again.</source>
        <translation>%2-এর %1 ফাইলটি ভুল চেকসাম নিয়ে এসেছে, তাই বাতিল করা হয়েছে। আবার চেষ্টা করুন।</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a folder nor a name on the hub. Names look like %2.</source>
        <translation>&quot;%1&quot; কোনো ফোল্ডার নয়, হাবের কোনো নামও নয়। নাম হয় %2-এর মতো।</translation>
    </message>
    <message>
        <source>its answer is not that of a model hub</source>
        <translation>এর জবাব কোনো মডেল হাবের মতো নয়</translation>
    </message>
    <message>
        <source>%1 folds need at least %2 posts to test on, with two different labels, and there are %3 with a gold label. Label more posts, or use fewer folds.</source>
        <translation>%1টি ফোল্ডে পরীক্ষার জন্য দুটি ভিন্ন লেবেলসহ অন্তত %2টি পোস্ট লাগে, কিন্তু গোল্ড লেবেল আছে %3টিতে। আরও পোস্ট লেবেল করুন, অথবা ফোল্ড কমান।</translation>
    </message>
    <message>
        <source>Duplicates and threads stay together, which leaves %1 groups of posts for %2 folds. Use fewer folds, or let threads be split.</source>
        <translation>ডুপ্লিকেট ও থ্রেড একসঙ্গে থাকে, ফলে %2টি ফোল্ডের জন্য পোস্টের গুচ্ছ থাকে %1টি। ফোল্ড কমান, অথবা থ্রেড ভাগ হতে দিন।</translation>
    </message>
    <message>
        <source>A fold would have fewer than two different labels to learn from. Label more posts with the rarer answers, or train on more annotators or corpora.</source>
        <translation>একটি ফোল্ডে শেখার মতো দুটি ভিন্ন লেবেলও থাকবে না। বিরল উত্তরের আরও পোস্ট লেবেল করুন, অথবা আরও অ্যানোটেটর বা কর্পাস নিয়ে প্রশিক্ষণ দিন।</translation>
    </message>
    <message>
        <source>Its training diverged. Try it with other additions or another seed.</source>
        <translation>এর প্রশিক্ষণ অভিসারী হয়নি। অন্য সংযোজন বা অন্য সিড দিয়ে চেষ্টা করুন।</translation>
    </message>
    <message>
        <source>LightGBM failed: %1</source>
        <translation>LightGBM ব্যর্থ হয়েছে: %1</translation>
    </message>
    <message>
        <source>%1 runs only in crivo-trainer. Choose a classic method here.</source>
        <translation>%1 শুধু crivo-trainer-এ চলে। এখানে একটি ক্লাসিক পদ্ধতি বাছুন।</translation>
    </message>
    <message>
        <source>“%1” needs an encoder, and the project has none. Choose one first.</source>
        <translation>“%1”-এর জন্য এনকোডার দরকার, কিন্তু প্রকল্পে তা নেই। আগে একটি বাছুন।</translation>
    </message>
    <message>
        <source>“%1” works on bags of words, which “%2” does not read. Leave it out.</source>
        <translation>“%1” ব্যাগ অব ওয়ার্ডসের ওপর কাজ করে, যা “%2” পড়ে না। এটি বাদ দিন।</translation>
    </message>
    <message>
        <source>“%1” and “%2” do the same job. Give a method one of them.</source>
        <translation>“%1” ও “%2” একই কাজ করে। একটি পদ্ধতিতে এদের যেকোনো একটি দিন।</translation>
    </message>
    <message>
        <source>Always the commonest label</source>
        <translation>সবসময় সবচেয়ে প্রচলিত লেবেল</translation>
    </message>
    <message>
        <source>Crivo&apos;s filter</source>
        <translation>Crivo-র ফিল্টার</translation>
    </message>
    <message>
        <source>Logistic regression</source>
        <translation>লজিস্টিক রিগ্রেশন</translation>
    </message>
    <message>
        <source>Linear SVM</source>
        <translation>লিনিয়ার SVM</translation>
    </message>
    <message>
        <source>Multinomial naive Bayes</source>
        <translation>মাল্টিনোমিয়াল নাইভ বেইজ</translation>
    </message>
    <message>
        <source>Gaussian naive Bayes</source>
        <translation>গাউসীয় নাইভ বেইজ</translation>
    </message>
    <message>
        <source>Decision tree</source>
        <translation>ডিসিশন ট্রি</translation>
    </message>
    <message>
        <source>Random forest</source>
        <translation>র‍্যান্ডম ফরেস্ট</translation>
    </message>
    <message>
        <source>Extremely randomised trees</source>
        <translation>এক্সট্রিমলি র‍্যান্ডমাইজড ট্রি</translation>
    </message>
    <message>
        <source>Random-forest regression of a scale</source>
        <translation>স্কেলের র‍্যান্ডম ফরেস্ট রিগ্রেশন</translation>
    </message>
    <message>
        <source>AdaBoost on stumps</source>
        <translation>স্টাম্পের ওপর AdaBoost</translation>
    </message>
    <message>
        <source>LightGBM</source>
        <translation>LightGBM</translation>
    </message>
    <message>
        <source>Boosted oblivious trees, of CatBoost&apos;s kind</source>
        <translation>CatBoost ধাঁচের বুস্টেড অবলিভিয়াস ট্রি</translation>
    </message>
    <message>
        <source>Multilayer perceptron</source>
        <translation>মাল্টিলেয়ার পারসেপট্রন</translation>
    </message>
    <message>
        <source>Dang&apos;s two-layer stack</source>
        <translation>Dang-এর দুই স্তরের স্ট্যাক</translation>
    </message>
    <message>
        <source>CNN on bags of words</source>
        <translation>ব্যাগ অব ওয়ার্ডসে CNN</translation>
    </message>
    <message>
        <source>BiLSTM on bags of words</source>
        <translation>ব্যাগ অব ওয়ার্ডসে BiLSTM</translation>
    </message>
    <message>
        <source>CNN on word vectors</source>
        <translation>শব্দ-ভেক্টরে CNN</translation>
    </message>
    <message>
        <source>LSTM on word vectors</source>
        <translation>শব্দ-ভেক্টরে LSTM</translation>
    </message>
    <message>
        <source>BiLSTM on word vectors</source>
        <translation>শব্দ-ভেক্টরে BiLSTM</translation>
    </message>
    <message>
        <source>Label propagation</source>
        <translation>লেবেল প্রোপাগেশন</translation>
    </message>
    <message>
        <source>GAN-BERT</source>
        <translation>GAN-BERT</translation>
    </message>
    <message>
        <source>Fine-tuned BERT</source>
        <translation>ফাইন-টিউন করা BERT</translation>
    </message>
    <message>
        <source>Fine-tuned RoBERTa</source>
        <translation>ফাইন-টিউন করা RoBERTa</translation>
    </message>
    <message>
        <source>Crivo&apos;s ensemble</source>
        <translation>Crivo-র এনসেম্বল</translation>
    </message>
    <message>
        <source>Pairs of words that mark a minority label</source>
        <translation>বিরল লেবেল চেনায় এমন শব্দজোড়</translation>
    </message>
    <message>
        <source>Pairs of neighbouring words</source>
        <translation>পাশাপাশি শব্দের জোড়</translation>
    </message>
    <message>
        <source>Only counts of words</source>
        <translation>শুধু শব্দের গণনা</translation>
    </message>
    <message>
        <source>Only TF-IDF</source>
        <translation>শুধু TF-IDF</translation>
    </message>
    <message>
        <source>No extra weight for rare labels</source>
        <translation>বিরল লেবেলে বাড়তি ওজন নয়</translation>
    </message>
    <message>
        <source>Random over-sampling</source>
        <translation>দৈব ওভার-স্যাম্পলিং</translation>
    </message>
    <message>
        <source>Random under-sampling</source>
        <translation>দৈব আন্ডার-স্যাম্পলিং</translation>
    </message>
    <message>
        <source>SMOTE</source>
        <translation>SMOTE</translation>
    </message>
    <message>
        <source>Borderline-SMOTE</source>
        <translation>Borderline-SMOTE</translation>
    </message>
    <message>
        <source>SVM-SMOTE</source>
        <translation>SVM-SMOTE</translation>
    </message>
    <message>
        <source>KMeans-SMOTE</source>
        <translation>KMeans-SMOTE</translation>
    </message>
    <message>
        <source>ADASYN</source>
        <translation>ADASYN</translation>
    </message>
    <message>
        <source>Probabilities calibrated on validation posts</source>
        <translation>ভ্যালিডেশন পোস্টে ক্যালিব্রেট করা সম্ভাবনা</translation>
    </message>
    <message>
        <source>A threshold tuned on validation posts</source>
        <translation>ভ্যালিডেশন পোস্টে টিউন করা থ্রেশহোল্ড</translation>
    </message>
    <message>
        <source>There is no method “%1”. Choose among %2.</source>
        <translation>“%1” নামে কোনো পদ্ধতি নেই। এগুলো থেকে বাছুন: %2।</translation>
    </message>
    <message>
        <source>There is no addition “%1”. Choose among %2.</source>
        <translation>“%1” নামে কোনো সংযোজন নেই। এগুলো থেকে বাছুন: %2।</translation>
    </message>
    <message>
        <source>Some folds have no post to test with these labels, so macro-F1 is unsteady: %1.</source>
        <translation>কিছু ফোল্ডে এই লেবেলগুলোর পরীক্ষা করার মতো পোস্ট নেই, তাই ম্যাক্রো-F1 অস্থিতিশীল: %1।</translation>
    </message>
    <message>
        <source>Large threads or many duplicates make the folds uneven: one tests %L1 of the %L2 posts.</source>
        <translation>বড় থ্রেড বা অনেক ডুপ্লিকেটের কারণে ফোল্ডগুলো অসমান: একটিতেই %L2টি পোস্টের মধ্যে %L1টি পরীক্ষা হয়।</translation>
    </message>
    <message>
        <source>By the Nadeau-Bengio test, %1 is not significantly better than any other.</source>
        <translation>Nadeau-Bengio পরীক্ষা অনুযায়ী %1 অন্য কোনোটির চেয়ে তাৎপর্যপূর্ণভাবে ভালো নয়।</translation>
    </message>
    <message>
        <source>By the Nadeau-Bengio test, %1 is significantly better than %2.</source>
        <translation>Nadeau-Bengio পরীক্ষা অনুযায়ী %1 এগুলোর চেয়ে তাৎপর্যপূর্ণভাবে ভালো: %2।</translation>
    </message>
    <message>
        <source>Tested on %L1 posts in %2 × %3 folds with seed %5, learning “%6” from %L4 posts in each.</source>
        <translation>সিড %5 দিয়ে %2 × %3 ফোল্ডে %L1টি পোস্টে পরীক্ষা করা হয়েছে; প্রতিটিতে %L4টি পোস্ট থেকে “%6” শেখা হয়েছে।</translation>
    </message>
    <message>
        <source>The saved comparison is damaged. Run it again.</source>
        <translation>সংরক্ষিত তুলনাটি ক্ষতিগ্রস্ত। আবার চালান।</translation>
    </message>
    <message>
        <source>Means over the folds</source>
        <translation>ফোল্ডগুলোর গড়</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>পদ্ধতি</translation>
    </message>
    <message>
        <source>Macro-F1</source>
        <translation>ম্যাক্রো-F1</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>SD</translation>
    </message>
    <message>
        <source>MCC</source>
        <translation>MCC</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>R²</source>
        <translation>R²</translation>
    </message>
    <message>
        <source>MSE</source>
        <translation>MSE</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>সেকেন্ড</translation>
    </message>
    <message>
        <source>%1, by label</source>
        <translation>%1, লেবেল অনুযায়ী</translation>
    </message>
    <message>
        <source>True label</source>
        <translation>প্রকৃত লেবেল</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>প্রিসিশন</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>রিকল</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>As %1</source>
        <translation>%1 হিসেবে</translation>
    </message>
    <message>
        <source>Differences in macro-F1, with p-values corrected by Bonferroni&apos;s method</source>
        <translation>ম্যাক্রো-F1-এর পার্থক্য, বনফেরোনি পদ্ধতিতে সংশোধিত p-মানসহ</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>পদ্ধতি</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>পার্থক্য</translation>
    </message>
    <message>
        <source>Nadeau-Bengio</source>
        <translation>Nadeau-Bengio</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>যার তুলনায়</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <translation>%2-এর তুলনায় %1</translation>
    </message>
    <message>
        <source>%1 failed. %2</source>
        <translation>%1 ব্যর্থ হয়েছে। %2</translation>
    </message>
    <message>
        <source>A comparison cannot be written as %1. End the name in .csv, .md or .tex.</source>
        <translation>তুলনা %1 হিসেবে লেখা যায় না। নামের শেষে .csv, .md বা .tex দিন।</translation>
    </message>
    <message>
        <source>%1 could not be written: %2. Choose another place.</source>
        <translation>%1 লেখা যায়নি: %2। অন্য জায়গা বাছুন।</translation>
    </message>
    <message>
        <source>A stored model is damaged. Restore the project from a backup.</source>
        <translation>একটি সংরক্ষিত মডেল ক্ষতিগ্রস্ত। ব্যাকআপ থেকে প্রকল্পটি পুনরুদ্ধার করুন।</translation>
    </message>
    <message>
        <source>A stored model comes from a newer version of Crivo. Update Crivo to use it.</source>
        <translation>একটি সংরক্ষিত মডেল Crivo-র নতুনতর সংস্করণের। এটি ব্যবহার করতে Crivo আপডেট করুন।</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 পড়া যাচ্ছে না: %2।</translation>
    </message>
    <message>
        <source>it is not valid JSON</source>
        <translation>এটি বৈধ JSON নয়</translation>
    </message>
    <message>
        <source>a network of the type &quot;%1&quot;</source>
        <translation>&quot;%1&quot; ধরনের নেটওয়ার্ক</translation>
    </message>
    <message>
        <source>the pooling &quot;%1&quot;</source>
        <translation>&quot;%1&quot; পুলিং</translation>
    </message>
    <message>
        <source>a module of the type &quot;%1&quot;</source>
        <translation>&quot;%1&quot; ধরনের মডিউল</translation>
    </message>
    <message>
        <source>the modules &quot;%1&quot;</source>
        <translation>&quot;%1&quot; মডিউলগুলো</translation>
    </message>
    <message>
        <source>The encoder&apos;s file %1 cannot be used: %2. Download the encoder again, or choose another.</source>
        <translation>এনকোডারের %1 ফাইলটি ব্যবহার করা যাচ্ছে না: %2। এনকোডারটি আবার ডাউনলোড করুন, অথবা অন্য একটি বাছুন।</translation>
    </message>
    <message>
        <source>This encoder uses %1, which Crivo cannot run. Choose one of the BERT, DistilBERT, RoBERTa, XLM-R, CamemBERT, MPNet or ModernBERT families.</source>
        <translation>এই এনকোডার %1 ব্যবহার করে, যা Crivo চালাতে পারে না। BERT, DistilBERT, RoBERTa, XLM-R, CamemBERT, MPNet বা ModernBERT পরিবারের একটি বাছুন।</translation>
    </message>
    <message>
        <source>the setting &quot;%1&quot;</source>
        <translation>&quot;%1&quot; সেটিং</translation>
    </message>
    <message>
        <source>it holds a list in place of settings</source>
        <translation>এতে সেটিংসের জায়গায় একটি তালিকা আছে</translation>
    </message>
    <message>
        <source>%1 has no config.json. Choose the folder of a Hugging Face checkpoint.</source>
        <translation>%1-এ config.json নেই। কোনো Hugging Face চেকপয়েন্টের ফোল্ডার বাছুন।</translation>
    </message>
    <message>
        <source>it gives no %1</source>
        <translation>এতে %1 দেওয়া নেই</translation>
    </message>
    <message>
        <source>Python code of its own</source>
        <translation>নিজস্ব Python কোড</translation>
    </message>
    <message>
        <source>its sizes do not fit together</source>
        <translation>এর আকারগুলো পরস্পরের সঙ্গে মেলে না</translation>
    </message>
    <message>
        <source>the activation &quot;%1&quot;</source>
        <translation>&quot;%1&quot; অ্যাক্টিভেশন</translation>
    </message>
    <message>
        <source>relative positions</source>
        <translation>আপেক্ষিক অবস্থান</translation>
    </message>
    <message>
        <source>The ensemble has too few labels to learn from. Label more posts.</source>
        <translation>এনসেম্বলের শেখার মতো যথেষ্ট লেবেল নেই। আরও পোস্ট লেবেল করুন।</translation>
    </message>
    <message>
        <source>The ensemble cannot be a member of itself. Choose another method.</source>
        <translation>এনসেম্বল নিজেই নিজের সদস্য হতে পারে না। অন্য পদ্ধতি বাছুন।</translation>
    </message>
    <message>
        <source>the normalizer &quot;%1&quot;</source>
        <translation>&quot;%1&quot; নরমালাইজার</translation>
    </message>
    <message>
        <source>the pre-tokenizer &quot;%1&quot;</source>
        <translation>&quot;%1&quot; প্রি-টোকেনাইজার</translation>
    </message>
    <message>
        <source>it is not in the safetensors format</source>
        <translation>এটি safetensors ফরম্যাটে নেই</translation>
    </message>
    <message>
        <source>it has no tensor %1</source>
        <translation>এতে %1 টেনসর নেই</translation>
    </message>
    <message>
        <source>the tensor %1 does not have the size that config.json gives</source>
        <translation>%1 টেনসরের আকার config.json-এ দেওয়া আকারের সঙ্গে মেলে না</translation>
    </message>
    <message>
        <source>weights of the type &quot;%1&quot;</source>
        <translation>&quot;%1&quot; ধরনের ওয়েট</translation>
    </message>
    <message>
        <source>the tensor %1 is cut short</source>
        <translation>%1 টেনসরটি অসম্পূর্ণ</translation>
    </message>
    <message>
        <source>BPE that is not byte-level</source>
        <translation>বাইট-স্তরের নয় এমন BPE</translation>
    </message>
    <message>
        <source>the tokenizer &quot;%1&quot;</source>
        <translation>&quot;%1&quot; টোকেনাইজার</translation>
    </message>
    <message>
        <source>The tagger is not a token-classification checkpoint. Name one that tags words.</source>
        <translation>ট্যাগারটি টোকেন-শ্রেণিকরণের চেকপয়েন্ট নয়। শব্দ ট্যাগ করে এমন একটির নাম দিন।</translation>
    </message>
    <message>
        <source>Crivo cannot run a ModernBERT tagger. Name one of another family.</source>
        <translation>Crivo ModernBERT ট্যাগার চালাতে পারে না। অন্য পরিবারের একটির নাম দিন।</translation>
    </message>
    <message>
        <source>The deep model does not fit its encoder. Train it again.</source>
        <translation>ডিপ মডেলটি তার এনকোডারের সঙ্গে মেলে না। আবার প্রশিক্ষণ দিন।</translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation>এটি নেই</translation>
    </message>
    <message>
        <source>it lacks the vocabulary, or the tokens that open and close a text</source>
        <translation>এতে শব্দভান্ডার, অথবা টেক্সট শুরু ও শেষের টোকেন নেই</translation>
    </message>
    <message>
        <source>it is not a SentencePiece model</source>
        <translation>এটি SentencePiece মডেল নয়</translation>
    </message>
    <message>
        <source>the tensor %1 is not all numbers</source>
        <translation>%1 টেনসরের সব মান সংখ্যা নয়</translation>
    </message>
    <message>
        <source>it does not fit the tokenizer beside it</source>
        <translation>এটি সঙ্গের টোকেনাইজারের সঙ্গে মেলে না</translation>
    </message>
    <message>
        <source>any label</source>
        <translation>যেকোনো লেবেল</translation>
    </message>
    <message>
        <source>F1 %1 on words, %2 on whole spans</source>
        <translation>F1 শব্দে %1, পুরো স্প্যানে %2</translation>
    </message>
    <message>
        <source>Free text has no alpha, because people can say the same thing in different words.</source>
        <translation>মুক্ত লেখার আলফা নেই, কারণ একই কথা ভিন্ন শব্দে বলা যায়।</translation>
    </message>
    <message>
        <source>Undefined: no post has a blind answer from two people yet.</source>
        <translation>অনির্ণেয়: এখনো কোনো পোস্টে দুজনের ব্লাইন্ড উত্তর নেই।</translation>
    </message>
    <message>
        <source>Undefined: nobody has marked anything in the shared posts.</source>
        <translation>অনির্ণেয়: অভিন্ন পোস্টগুলোতে কেউ কিছু চিহ্নিত করেননি।</translation>
    </message>
    <message>
        <source>Undefined: everyone gave the same answer everywhere, so agreement cannot be told from chance.</source>
        <translation>অনির্ণেয়: সবাই সব জায়গায় একই উত্তর দিয়েছেন, তাই মতৈক্যকে কাকতালীয় মিল থেকে আলাদা করা যাচ্ছে না।</translation>
    </message>
    <message>
        <source>Reliable.</source>
        <translation>নির্ভরযোগ্য।</translation>
    </message>
    <message>
        <source>Looks reliable, but more shared posts are needed to be sure.</source>
        <translation>নির্ভরযোগ্য মনে হচ্ছে, তবে নিশ্চিত হতে আরও যৌথ পোস্ট লাগবে।</translation>
    </message>
    <message>
        <source>Good enough for tentative conclusions.</source>
        <translation>প্রাথমিক সিদ্ধান্তের জন্য যথেষ্ট।</translation>
    </message>
    <message>
        <source>Looks good enough for tentative conclusions, but more shared posts are needed to be sure.</source>
        <translation>প্রাথমিক সিদ্ধান্তের জন্য যথেষ্ট মনে হচ্ছে, তবে নিশ্চিত হতে আরও যৌথ পোস্ট লাগবে।</translation>
    </message>
    <message>
        <source>Looks too low to rely on, but more shared posts are needed to be sure.</source>
        <translation>নির্ভর করার পক্ষে খুব কম মনে হচ্ছে, তবে নিশ্চিত হতে আরও যৌথ পোস্ট লাগবে।</translation>
    </message>
    <message>
        <source>Too low to rely on. Discuss the disagreements, and make the guidelines clearer.</source>
        <translation>ভরসা করার পক্ষে খুব কম। মতভেদগুলো নিয়ে আলোচনা করুন, আর নির্দেশিকা আরও স্পষ্ট করুন।</translation>
    </message>
    <message>
        <source>Borrowed corpora</source>
        <translation>ধার করা কর্পাস</translation>
    </message>
    <message>
        <source>A language model&apos;s labels</source>
        <translation>ভাষা মডেলের লেবেল</translation>
    </message>
    <message>
        <source>Labelled posts from elsewhere. They count for less as you label more</source>
        <translation>অন্য জায়গার লেবেল করা পোস্ট। আপনি যত লেবেল করবেন, এগুলোর গুরুত্ব তত কমবে</translation>
    </message>
    <message>
        <source>What a language model has said of posts that nobody has labelled</source>
        <translation>কেউ লেবেল করেননি এমন পোস্ট সম্পর্কে ভাষা মডেল যা বলেছে</translation>
    </message>
    <message>
        <source>Back-translation</source>
        <translation>ফিরতি অনুবাদ</translation>
    </message>
    <message>
        <source>Labelled posts that a language model has translated there and back</source>
        <translation>লেবেল করা যেসব পোস্ট ভাষা মডেল অন্য ভাষায় অনুবাদ করে আবার ফিরিয়ে এনেছে</translation>
    </message>
    <message>
        <source>Domain adaptation</source>
        <translation>ডোমেইন অভিযোজন</translation>
    </message>
    <message>
        <source>Moves insults and targets between borrowed posts and yours, and swaps lexicon terms</source>
        <translation>ধার করা পোস্ট ও আপনার পোস্টের মধ্যে অপমান ও নিশানার শব্দ চালাচালি করে, আর শব্দতালিকার শব্দ অদলবদল করে</translation>
    </message>
    <message>
        <source>Easy augmentation</source>
        <translation>সহজ অগমেন্টেশন</translation>
    </message>
    <message>
        <source>Copies of labelled posts with words replaced, inserted, swapped and deleted</source>
        <translation>শব্দ বদলে, ঢুকিয়ে, অদলবদল করে ও বাদ দিয়ে বানানো লেবেল করা পোস্টের কপি</translation>
    </message>
    <message>
        <source>Cold start</source>
        <translation>কোল্ড স্টার্ট</translation>
    </message>
    <message>
        <source>Until there is a model, serves the posts most like the guidelines and lexicons</source>
        <translation>মডেল তৈরি না হওয়া পর্যন্ত নির্দেশিকা ও শব্দতালিকার সঙ্গে সবচেয়ে মেলে এমন পোস্ট দেখায়</translation>
    </message>
    <message>
        <source>There is no aid called “%1”. There are: %2.</source>
        <translation>“%1” নামে কোনো সহায়ক নেই। আছে: %2।</translation>
    </message>
    <message>
        <source>Could not read the thesaurus %1. It must be a text file of at most 64 MB.</source>
        <translation>%1 সমার্থকোষটি পড়া যায়নি। এটি সর্বোচ্চ 64 MB-এর টেক্সট ফাইল হতে হবে।</translation>
    </message>
    <message>
        <source>A weight must be above 0 and at most %1.</source>
        <translation>ওজন 0-এর বেশি এবং সর্বোচ্চ %1 হতে হবে।</translation>
    </message>
    <message>
        <source>no text, or no label that fits the scheme</source>
        <translation>টেক্সট নেই, অথবা স্কিমের সঙ্গে মেলে এমন লেবেল নেই</translation>
    </message>
    <message>
        <source>erased from this project</source>
        <translation>এই প্রকল্প থেকে মুছে ফেলা</translation>
    </message>
    <message>
        <source>beyond a sample of %L1</source>
        <translation>%L1টির নমুনার বাইরে</translation>
    </message>
    <message>
        <source>already one of the project&apos;s own posts</source>
        <translation>আগে থেকেই প্রকল্পের নিজস্ব পোস্ট</translation>
    </message>
    <message>
        <source>its labels are tied</source>
        <translation>এর লেবেলগুলোতে টাই হয়েছে</translation>
    </message>
    <message>
        <source>Posts borrowed as “%1”: %2</source>
        <translation>“%1” নামে ধার করা পোস্ট: %2</translation>
    </message>
    <message>
        <source>Left out (%1): %2</source>
        <translation>বাদ গেছে (%1): %2</translation>
    </message>
    <message>
        <source>%1 has no labelled post to borrow. Choose a file&apos;s column of labels, or match another project&apos;s dimension to one of yours.</source>
        <translation>%1-এ ধার করার মতো লেবেল করা পোস্ট নেই। ফাইলের লেবেলের কলাম বাছুন, অথবা অন্য প্রকল্পের মাত্রাকে আপনার কোনো মাত্রার সঙ্গে মেলান।</translation>
    </message>
    <message>
        <source>No corpus has been borrowed yet. Borrow one first.</source>
        <translation>এখনো কোনো কর্পাস ধার করা হয়নি। আগে একটি ধার করুন।</translation>
    </message>
    <message>
        <source>No borrowed corpus is called “%1”. There are: %2.</source>
        <translation>“%1” নামে কোনো ধার করা কর্পাস নেই। আছে: %2।</translation>
    </message>
    <message>
        <source>The project has so many labels that the model needs no extra training data.</source>
        <translation>প্রকল্পে এত লেবেল আছে যে মডেলের বাড়তি প্রশিক্ষণ ডেটা লাগে না।</translation>
    </message>
    <message>
        <source>There is no extra training data. Borrow a labelled corpus, or switch on augmentation.</source>
        <translation>বাড়তি প্রশিক্ষণ ডেটা নেই। একটি লেবেল করা কর্পাস ধার করুন, অথবা অগমেন্টেশন চালু করুন।</translation>
    </message>
    <message>
        <source>Extra training data is tested once there are about 20 labels, with five that differ from the rest.</source>
        <translation>প্রায় 20টি লেবেল হলে, যার পাঁচটি বাকিগুলো থেকে আলাদা, বাড়তি প্রশিক্ষণ ডেটা পরখ করা হয়।</translation>
    </message>
    <message>
        <source>Measured on your first %L1 labels, each held out in turn, and again whenever they have grown by a quarter.</source>
        <translation>আপনার প্রথম %L1টি লেবেলে মাপা হয়েছে, পালা করে প্রতিটিকে আলাদা রেখে। লেবেল এক-চতুর্থাংশ বাড়লেই আবার মাপা হয়।</translation>
    </message>
    <message>
        <source>F1 is from the %L1 random posts among them, and describes the posts that had no label when those were drawn.</source>
        <translation>F1 এদের মধ্যকার %L1টি দৈব পোস্ট থেকে পাওয়া, আর সেগুলো নেওয়ার সময় যেসব পোস্টের লেবেল ছিল না তাদের বর্ণনা দেয়।</translation>
    </message>
    <message>
        <source>Too few are random posts with blind answers, so F1 describes only these posts.</source>
        <translation>ব্লাইন্ড উত্তরসহ দৈব পোস্ট খুব কম, তাই F1 শুধু এই পোস্টগুলোরই বর্ণনা দেয়।</translation>
    </message>
    <message>
        <source>in use, until there are labels to judge by</source>
        <translation>চালু, বিচার করার মতো লেবেল না আসা পর্যন্ত</translation>
    </message>
    <message>
        <source>waiting for labels</source>
        <translation>লেবেলের অপেক্ষায়</translation>
    </message>
    <message>
        <source>in use: better probabilities</source>
        <translation>চালু: সম্ভাবনার মান উন্নত</translation>
    </message>
    <message>
        <source>in use: no clear effect</source>
        <translation>চালু: স্পষ্ট প্রভাব নেই</translation>
    </message>
    <message>
        <source>left out: worse probabilities</source>
        <translation>বাদ: সম্ভাবনার মান খারাপ</translation>
    </message>
    <message>
        <source>left out: no clear gain</source>
        <translation>বাদ: স্পষ্ট লাভ নেই</translation>
    </message>
    <message>
        <source>%1, translated by %2</source>
        <translation>%1, %2-এর অনুবাদে</translation>
    </message>
    <message>
        <source>Posts have been removed since this was planned. Try again.</source>
        <translation>এটি পরিকল্পনার পর কিছু পোস্ট সরানো হয়েছে। আবার চেষ্টা করুন।</translation>
    </message>
    <message>
        <source>Give the model&apos;s name, as its server knows it.</source>
        <translation>সার্ভার মডেলটিকে যে নামে চেনে, সেই নাম দিন।</translation>
    </message>
    <message>
        <source>the text of %1 posts of the borrowed corpus “%2”</source>
        <translation>ধার করা কর্পাস “%2”-এর %1টি পোস্টের টেক্সট</translation>
    </message>
    <message>
        <source>the text of %1 of this project&apos;s labelled posts</source>
        <translation>এই প্রকল্পের লেবেল করা %1টি পোস্টের টেক্সট</translation>
    </message>
    <message>
        <source>the guidelines and the text of %1 of this project&apos;s labelled posts</source>
        <translation>নির্দেশিকা এবং এই প্রকল্পের লেবেল করা %1টি পোস্টের টেক্সট</translation>
    </message>
    <message>
        <source>the guidelines and the text of %1 of this project&apos;s unlabelled posts</source>
        <translation>নির্দেশিকা এবং এই প্রকল্পের লেবেলহীন %1টি পোস্টের টেক্সট</translation>
    </message>
    <message>
        <source>This sends %1 to the model “%2” at %3.</source>
        <translation>এতে %3 ঠিকানার “%2” মডেলে %1 পাঠানো হয়।</translation>
    </message>
    <message numerus="yes">
        <source>It also sends %Ln parent post(s).</source>
        <translation>
            <numerusform>সঙ্গে %Lnটি মূল পোস্টও পাঠানো হয়।</numerusform>
            <numerusform>সঙ্গে %Lnটি মূল পোস্টও পাঠানো হয়।</numerusform>
        </translation>
    </message>
    <message>
        <source>No ids, authors, notes or people&apos;s labels go with them.</source>
        <translation>এগুলোর সঙ্গে কোনো আইডি, লেখক, নোট বা মানুষের দেওয়া লেবেল যায় না।</translation>
    </message>
    <message numerus="yes">
        <source>The prompt quotes %Ln example(s), with their rulings. No ids, authors, notes or other labels are sent.</source>
        <translation>
            <numerusform>প্রম্পটে রায়সহ %Lnটি উদাহরণ আছে। কোনো আইডি, লেখক, নোট বা অন্য লেবেল পাঠানো হয় না।</numerusform>
            <numerusform>প্রম্পটে রায়সহ %Lnটি উদাহরণ আছে। কোনো আইডি, লেখক, নোট বা অন্য লেবেল পাঠানো হয় না।</numerusform>
        </translation>
    </message>
    <message>
        <source>That is another machine, and the connection is not encrypted.</source>
        <translation>সেটি অন্য একটি কম্পিউটার, আর সংযোগটি এনক্রিপ্ট করা নয়।</translation>
    </message>
    <message>
        <source>They go through the proxy %1, which can read them.</source>
        <translation>এগুলো %1 প্রক্সি হয়ে যায়, যা এগুলো পড়তে পারে।</translation>
    </message>
    <message>
        <source>They go through the proxy %1.</source>
        <translation>এগুলো %1 প্রক্সি হয়ে যায়।</translation>
    </message>
    <message>
        <source>No language model is set up. Give its address and its name first.</source>
        <translation>কোনো ভাষা মডেল সেট করা নেই। আগে এর ঠিকানা ও নাম দিন।</translation>
    </message>
    <message>
        <source>Name the language of the project&apos;s posts, such as Portuguese.</source>
        <translation>প্রকল্পের পোস্টগুলোর ভাষার নাম দিন, যেমন পর্তুগিজ।</translation>
    </message>
    <message>
        <source>Name another language to translate through, such as French.</source>
        <translation>যে ভাষার মাধ্যমে অনুবাদ হবে এমন আরেকটি ভাষার নাম দিন, যেমন ফরাসি।</translation>
    </message>
    <message>
        <source>There is nothing to send: the project has no such posts, or they have all been done.</source>
        <translation>পাঠানোর কিছু নেই: প্রকল্পে এমন পোস্ট নেই, অথবা সবগুলোর কাজ হয়ে গেছে।</translation>
    </message>
    <message>
        <source>No language model called “%1” has labelled anything here.</source>
        <translation>“%1” নামে কোনো ভাষা মডেল এখানে কিছু লেবেল করেনি।</translation>
    </message>
    <message>
        <source>No borrowed corpus has labels for this dimension. Borrow one first.</source>
        <translation>কোনো ধার করা কর্পাসে এই মাত্রার লেবেল নেই। আগে এমন একটি ধার করুন।</translation>
    </message>
    <message>
        <source>No language model has labelled posts yet. Have one do so first.</source>
        <translation>এখনো কোনো ভাষা মডেল পোস্ট লেবেল করেনি। আগে একটিকে দিয়ে তা করান।</translation>
    </message>
    <message>
        <source>No post has been back-translated on this machine yet. Have a language model do so first.</source>
        <translation>এই কম্পিউটারে এখনো কোনো পোস্টের ফিরতি অনুবাদ হয়নি। আগে কোনো ভাষা মডেল দিয়ে তা করান।</translation>
    </message>
    <message>
        <source>Domain adaptation needs a label to find, and a borrowed corpus or a lexicon with categories.</source>
        <translation>ডোমেইন অভিযোজনের জন্য একটি উদ্দিষ্ট লেবেল লাগে, সঙ্গে ধার করা কর্পাস অথবা শ্রেণিসহ শব্দতালিকা।</translation>
    </message>
    <message>
        <source>“%1” gives no examples to train on.</source>
        <translation>“%1” থেকে প্রশিক্ষণের কোনো উদাহরণ পাওয়া যায় না।</translation>
    </message>
    <message>
        <source>%L1% of %L2</source>
        <translation>%L2টির %L1%</translation>
    </message>
    <message>
        <source>(skipped)</source>
        <translation>(এড়ানো)</translation>
    </message>
    <message>
        <source>(unclear)</source>
        <translation>(অস্পষ্ট)</translation>
    </message>
    <message>
        <source>(cleared)</source>
        <translation>(উত্তর মোছা)</translation>
    </message>
    <message>
        <source>%1: %2, %3%</source>
        <translation>%1: %2, %3%</translation>
    </message>
    <message>
        <source>Could not create the cache folder %1. Check that its disk has room and is writable.</source>
        <translation>ক্যাশ ফোল্ডার %1 তৈরি করা যায়নি। ডিস্কে জায়গা আছে কি না এবং তাতে লেখা যায় কি না দেখুন।</translation>
    </message>
    <message>
        <source>Measured during training on %L1 random posts, each predicted by members that did not train on it.</source>
        <translation>প্রশিক্ষণের সময় %L1টি দৈব পোস্টে মাপা; প্রতিটির পূর্বানুমান করেছে এমন সদস্যরা, যারা সেটি দিয়ে প্রশিক্ষণ নেয়নি।</translation>
    </message>
    <message>
        <source>Measured during training on all %L1 labelled posts, each predicted by members that did not train on it. They are not a random sample of the corpus.</source>
        <translation>প্রশিক্ষণের সময় লেবেল করা %L1টি পোস্টের সবগুলোতে মাপা; প্রতিটির পূর্বানুমান করেছে এমন সদস্যরা, যারা সেটি দিয়ে প্রশিক্ষণ নেয়নি। এগুলো কর্পাসের দৈব নমুনা নয়।</translation>
    </message>
    <message>
        <source>These scores only compare the members. The model in use has its own score, with the filter&apos;s learning curve.</source>
        <translation>এই স্কোরগুলো শুধু সদস্যদের তুলনা করে। চালু মডেলের নিজস্ব স্কোর ফিল্টারের শিখন-রেখার সঙ্গে আছে।</translation>
    </message>
    <message>
        <source>Self-training made no pseudo-label.</source>
        <translation>স্ব-প্রশিক্ষণে কোনো ছদ্ম-লেবেল তৈরি হয়নি।</translation>
    </message>
    <message>
        <source>Self-training did not lower the loss, so its rounds were dropped.</source>
        <translation>স্ব-প্রশিক্ষণে লস কমেনি, তাই এর রাউন্ডগুলো বাদ দেওয়া হয়েছে।</translation>
    </message>
    <message>
        <source>The model is that of round %L1 of self-training.</source>
        <translation>মডেলটি স্ব-প্রশিক্ষণের রাউন্ড %L1 থেকে নেওয়া।</translation>
    </message>
    <message>
        <source>The deep tagger did better than the fast one: character F1 %L1 against %L2, on %L3 held-out posts.</source>
        <translation>ডিপ ট্যাগার দ্রুতটির চেয়ে ভালো করেছে: আলাদা রাখা %L3টি পোস্টে অক্ষরভিত্তিক F1 %L1 বনাম %L2।</translation>
    </message>
    <message>
        <source>The deep tagger did no better than the fast one, and is not used: character F1 %L1 against %L2, on %L3 held-out posts.</source>
        <translation>ডিপ ট্যাগার দ্রুতটির চেয়ে ভালো করেনি, তাই ব্যবহার হচ্ছে না: আলাদা রাখা %L3টি পোস্টে অক্ষরভিত্তিক F1 %L1 বনাম %L2।</translation>
    </message>
    <message>
        <source>It is now in use. On held-out labels, macro-F1 changed by %1, and the loss by %2.</source>
        <translation>এটি এখন চালু। আলাদা রাখা লেবেলে ম্যাক্রো-F1 বদলেছে %1, আর লস %2।</translation>
    </message>
    <message>
        <source>It is not used. On held-out labels, macro-F1 would have changed by %1, and the loss by %2.</source>
        <translation>এটি ব্যবহার হচ্ছে না। আলাদা রাখা লেবেলে ম্যাক্রো-F1 বদলাত %1, আর লস %2।</translation>
    </message>
    <message>
        <source>The project has no such deep model.</source>
        <translation>প্রকল্পে এমন কোনো ডিপ মডেল নেই।</translation>
    </message>
    <message>
        <source>The deep model is damaged. Train it again.</source>
        <translation>ডিপ মডেলটি ক্ষতিগ্রস্ত। আবার প্রশিক্ষণ দিন।</translation>
    </message>
    <message>
        <source>The scheme changed as training began. Train again.</source>
        <translation>প্রশিক্ষণ শুরুর সময় স্কিম বদলে গেছে। আবার প্রশিক্ষণ দিন।</translation>
    </message>
    <message>
        <source>This model does not improve the suggestions. It took over because it improves the model that an audit certifies.</source>
        <translation>এই মডেলে পরামর্শ ভালো হয় না। এটি চালু হয়েছে কারণ নিরীক্ষা যে মডেলকে প্রত্যয়ন করে, এতে সেটির উন্নতি হয়।</translation>
    </message>
    <message>
        <source>There are too few labels to train on. Label at least 12 posts, with two different answers.</source>
        <translation>প্রশিক্ষণের জন্য যথেষ্ট লেবেল নেই। দুটি ভিন্ন উত্তরসহ অন্তত 12টি পোস্ট লেবেল করুন।</translation>
    </message>
    <message>
        <source>“%1” has too few labels so far, and is left to the filter.</source>
        <translation>“%1”-এ এখনো যথেষ্ট লেবেল নেই, তাই এটি ফিল্টারের হাতেই থাকছে।</translation>
    </message>
    <message>
        <source>The labelled posts are nearly all copies of one text. Label more posts.</source>
        <translation>লেবেল করা পোস্টগুলোর প্রায় সবই একই টেক্সটের কপি। আরও পোস্ট লেবেল করুন।</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>সদস্য</translation>
    </message>
    <message>
        <source>Further members, from among the compared methods</source>
        <translation>তুলনা করা পদ্ধতিগুলো থেকে আরও সদস্য</translation>
    </message>
    <message>
        <source>Rounds of self-training, at most</source>
        <translation>স্ব-প্রশিক্ষণের সর্বোচ্চ রাউন্ড</translation>
    </message>
    <message>
        <source>Members that vote on pseudo-labels</source>
        <translation>ছদ্ম-লেবেলে ভোট দেয় যেসব সদস্য</translation>
    </message>
    <message>
        <source>Voters that must agree</source>
        <translation>যত ভোটারকে একমত হতে হবে</translation>
    </message>
    <message>
        <source>Confidence that they must exceed (0 to choose by rank)</source>
        <translation>যে আস্থার মাত্রা ছাড়াতে হবে (0 দিলে ক্রম অনুযায়ী বাছাই)</translation>
    </message>
    <message>
        <source>Member that breaks ties</source>
        <translation>টাই ভাঙে যে সদস্য</translation>
    </message>
    <message>
        <source>Keep the best round, and stop when one does not help</source>
        <translation>সেরা রাউন্ড রাখুন, কোনো রাউন্ডে উন্নতি না হলে থামুন</translation>
    </message>
    <message>
        <source>Sources of extra training data</source>
        <translation>বাড়তি প্রশিক্ষণ ডেটার উৎস</translation>
    </message>
    <message>
        <source>Balance the pseudo-labels, so that the rare label is not outnumbered</source>
        <translation>ছদ্ম-লেবেলে ভারসাম্য আনুন, যাতে বিরল লেবেল চাপা না পড়ে</translation>
    </message>
    <message>
        <source>Unlabelled posts that the members vote on</source>
        <translation>লেবেলহীন যেসব পোস্টে সদস্যরা ভোট দেয়</translation>
    </message>
    <message>
        <source>Unlabelled posts in training</source>
        <translation>প্রশিক্ষণে লেবেলহীন পোস্ট</translation>
    </message>
    <message>
        <source>Unlabelled posts that the finished model reads</source>
        <translation>তৈরি মডেল যত লেবেলহীন পোস্ট পড়ে</translation>
    </message>
    <message>
        <source>Encoder layers that GAN-BERT trains (0 for what suits the machine)</source>
        <translation>GAN-BERT এনকোডারের যত স্তর প্রশিক্ষণ দেয় (0 দিলে কম্পিউটার বুঝে)</translation>
    </message>
    <message>
        <source>Have GAN-BERT train a small adapter in every layer instead</source>
        <translation>এর বদলে GAN-BERT-কে প্রতিটি স্তরে একটি ছোট অ্যাডাপ্টার প্রশিক্ষণ দিতে দিন</translation>
    </message>
    <message>
        <source>Train GAN-BERT with its generator</source>
        <translation>জেনারেটরসহ GAN-BERT প্রশিক্ষণ দিন</translation>
    </message>
    <message>
        <source>What label propagation&apos;s graph is built on</source>
        <translation>লেবেল প্রোপাগেশনের গ্রাফের ভিত্তি</translation>
    </message>
    <message>
        <source>Spread labels, in place of holding given ones fixed</source>
        <translation>দেওয়া লেবেল স্থির না রেখে লেবেল ছড়িয়ে দিন</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 থেকে %2 পর্যন্ত একটি সংখ্যা</translation>
    </message>
    <message>
        <source>The option “%1” cannot be “%2”. It takes: %3.</source>
        <translation>“%1” অপশনের মান “%2” হতে পারে না। এটি নেয়: %3।</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Check the folder and the free space.</source>
        <translation>%1 লেখা যাচ্ছে না: %2। ফোল্ডার ও খালি জায়গা দেখে নিন।</translation>
    </message>
    <message>
        <source>Predicted by the filter.</source>
        <translation>ফিল্টারের পূর্বানুমান।</translation>
    </message>
    <message>
        <source>The encoder %1 is not on this machine.</source>
        <translation>%1 এনকোডারটি এই কম্পিউটারে নেই।</translation>
    </message>
    <message>
        <source>Cannot write to %1. Check the folder and the free space.</source>
        <translation>%1-এ লেখা যাচ্ছে না। ফোল্ডার ও খালি জায়গা দেখে নিন।</translation>
    </message>
    <message>
        <source>Predicted by the filter, with embeddings.</source>
        <translation>এমবেডিংসহ ফিল্টারের পূর্বানুমান।</translation>
    </message>
    <message>
        <source>Predicted by the filter and the deep model together.</source>
        <translation>ফিল্টার ও ডিপ মডেলের যৌথ পূর্বানুমান।</translation>
    </message>
    <message>
        <source>The deep model had no part: this machine lacks its weights or its encoder, or they are damaged. Train again to have it.</source>
        <translation>ডিপ মডেল এতে অংশ নেয়নি: এই কম্পিউটারে তার ওয়েট বা এনকোডার নেই, অথবা সেগুলো ক্ষতিগ্রস্ত। এটি পেতে আবার প্রশিক্ষণ দিন।</translation>
    </message>
    <message>
        <source>Spans are from the fast and the deep tagger together.</source>
        <translation>স্প্যানগুলো দ্রুত ও ডিপ ট্যাগার মিলে দিয়েছে।</translation>
    </message>
    <message>
        <source>Spans are from the fast tagger alone: this machine lacks the deep tagger&apos;s weights or its encoder, or they are damaged. Train again to have it.</source>
        <translation>স্প্যানগুলো শুধু দ্রুত ট্যাগারের: এই কম্পিউটারে ডিপ ট্যাগারের ওয়েট বা এনকোডার নেই, অথবা সেগুলো নষ্ট। এটি পেতে আবার প্রশিক্ষণ দিন।</translation>
    </message>
    <message>
        <source>Spans are from the fast tagger.</source>
        <translation>স্প্যানগুলো দ্রুত ট্যাগারের দেওয়া।</translation>
    </message>
    <message>
        <source>The program crivo-trainer is missing from %1. Install Crivo again.</source>
        <translation>%1-এ crivo-trainer প্রোগ্রামটি নেই। Crivo আবার ইনস্টল করুন।</translation>
    </message>
    <message>
        <source>The trainer stopped before it was done. It may have been killed, or have run out of memory. No label was lost: close other programs and try again.</source>
        <translation>কাজ শেষ হওয়ার আগেই ট্রেনার থেমে গেছে। হয়তো এটি বন্ধ করে দেওয়া হয়েছে, অথবা মেমরি ফুরিয়ে গেছে। কোনো লেবেল হারায়নি: অন্য প্রোগ্রাম বন্ধ করে আবার চেষ্টা করুন।</translation>
    </message>
    <message>
        <source>%1 It said: %2</source>
        <translation>%1 ট্রেনারের বার্তা: %2</translation>
    </message>
    <message>
        <source>Could not start crivo-trainer: %1. Install Crivo again.</source>
        <translation>crivo-trainer চালু করা যায়নি: %1। Crivo আবার ইনস্টল করুন।</translation>
    </message>
    <message>
        <source>Crivo&apos;s model of abuse fits only the default encoder. Choose that one first.</source>
        <translation>Crivo-র অপমান চেনার মডেল শুধু ডিফল্ট এনকোডারের সঙ্গে চলে। আগে সেটি বাছুন।</translation>
    </message>
    <message>
        <source>The project has no encoder. Choose one first.</source>
        <translation>প্রকল্পে কোনো এনকোডার নেই। আগে একটি বাছুন।</translation>
    </message>
    <message>
        <source>The project&apos;s encoder, %1, is not on this machine. Fetch it, or choose to go without.</source>
        <translation>প্রকল্পের এনকোডার %1 এই কম্পিউটারে নেই। এটি আনুন, অথবা এনকোডার ছাড়াই চলা বেছে নিন।</translation>
    </message>
    <message>
        <source>The models start from this classifier&apos;s own classes.</source>
        <translation>মডেলগুলো এই ক্লাসিফায়ারের নিজস্ব শ্রেণি থেকে শুরু করে।</translation>
    </message>
    <message>
        <source>The models start from Crivo&apos;s model of abuse.</source>
        <translation>মডেলগুলো Crivo-র অপমান চেনার মডেল থেকে শুরু করে।</translation>
    </message>
    <message>
        <source>The encoder is tuned on borrowed posts.</source>
        <translation>এনকোডারটি ধার করা পোস্টে টিউন করা।</translation>
    </message>
    <message>
        <source>This encoder scores nothing by itself. Choose the default encoder with its adapter, or a text classifier.</source>
        <translation>এই এনকোডার নিজে কোনো স্কোর দেয় না। অ্যাডাপ্টারসহ ডিফল্ট এনকোডার, অথবা একটি টেক্সট ক্লাসিফায়ার বাছুন।</translation>
    </message>
    <message>
        <source>Posts were erased or taken back during training, so the new model was thrown away. Train again.</source>
        <translation>প্রশিক্ষণ চলাকালে পোস্ট মুছে ফেলা বা ফেরত নেওয়া হয়েছে, তাই নতুন মডেলটি বাতিল করা হয়েছে। আবার প্রশিক্ষণ দিন।</translation>
    </message>
    <message>
        <source>Another Crivo is making %1. Wait for it, or choose another name.</source>
        <translation>অন্য একটি Crivo %1 তৈরি করছে। অপেক্ষা করুন, অথবা অন্য নাম বাছুন।</translation>
    </message>
    <message>
        <source>Could not create %1: %2.</source>
        <translation>%1 তৈরি করা যায়নি: %2।</translation>
    </message>
    <message>
        <source>This is a demo. Its town, groups and comments are invented and model-written, and its three simulated annotators&apos; labels are model-labelled.</source>
        <translation>এটি একটি ডেমো। এর শহর, গোষ্ঠী ও মন্তব্যগুলো কাল্পনিক এবং মডেলের লেখা, আর এর তিনজন কৃত্রিম অ্যানোটেটরের লেবেলও মডেলের দেওয়া।</translation>
    </message>
    <message>
        <source>The scheme has just changed. Please answer this post again.</source>
        <translation>স্কিম এইমাত্র বদলেছে। অনুগ্রহ করে এই পোস্টের উত্তর আবার দিন।</translation>
    </message>
    <message>
        <source>The precision must be at least 0.5 and below 1. No audit can certify that there is no error at all.</source>
        <translation>প্রিসিশন অন্তত 0.5 এবং 1-এর কম হতে হবে। একটিও ভুল নেই, এমন প্রত্যয়ন কোনো নিরীক্ষাই দিতে পারে না।</translation>
    </message>
    <message>
        <source>The share of posts that may be missed must be from 0 to 1.</source>
        <translation>যে অংশের পোস্ট বাদ পড়তে পারে তা 0 থেকে 1-এর মধ্যে হতে হবে।</translation>
    </message>
    <message>
        <source>“%1” is not asked of every post, so a random audit cannot certify it. Choose another dimension.</source>
        <translation>“%1” সব পোস্টে জিজ্ঞাসা করা হয় না, তাই দৈব নিরীক্ষা এটি প্রত্যয়ন করতে পারে না। অন্য মাত্রা বাছুন।</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Labels that were certified earlier stay (posts: %L1).</source>
        <translation>আগে প্রত্যয়িত লেবেলগুলো থাকবে (পোস্ট: %L1)।</translation>
    </message>
    <message>
        <source>If you withdraw them first, the audit certifies %L1 more in all.</source>
        <translation>আগে সেগুলো প্রত্যাহার করলে নিরীক্ষা সব মিলিয়ে আরও %L1টি প্রত্যয়ন করবে।</translation>
    </message>
    <message>
        <source>There is no unlabelled post. Import more.</source>
        <translation>কোনো লেবেলহীন পোস্ট নেই। আরও ইমপোর্ট করুন।</translation>
    </message>
    <message>
        <source>Nothing can be certified at these bounds yet.</source>
        <translation>এই সীমায় এখনো কিছুই প্রত্যয়ন করা যায় না।</translation>
    </message>
    <message>
        <source>At a precision of %L1%, the audit already certifies %L2 posts.</source>
        <translation>%L1% প্রিসিশনে নিরীক্ষা এখনই %L2টি পোস্ট প্রত্যয়ন করে।</translation>
    </message>
    <message>
        <source>At 95% confidence, at least %1 of each machine label is right, and at most %2 of all posts with %4 are missed. That rests on %L3 audit posts.</source>
        <translation>95% আস্থায়, প্রতিটি মেশিন লেবেলের অন্তত %1 সঠিক, আর %4 থাকা সব পোস্টের সর্বোচ্চ %2 বাদ পড়ে। এর ভিত্তি নিরীক্ষার %L3টি পোস্ট।</translation>
    </message>
    <message>
        <source>With %L1 more audit posts, some labels will be certified at least four times in five.</source>
        <translation>আরও %L1টি নিরীক্ষা পোস্ট হলে পাঁচবারে অন্তত চারবার কিছু লেবেল প্রত্যয়িত হবে।</translation>
    </message>
    <message>
        <source>These bounds are out of reach: no larger audit is likely enough to certify them for this model. Ask for less, or label more posts to improve the model and then draw a new audit.</source>
        <translation>এই সীমাগুলো নাগালের বাইরে: আরও বড় কোনো নিরীক্ষাতেই এই মডেলের জন্য এগুলো প্রত্যয়নের যথেষ্ট সম্ভাবনা নেই। চাহিদা কমান, অথবা আরও পোস্ট লেবেল করে মডেল উন্নত করুন, তারপর নতুন নিরীক্ষা নিন।</translation>
    </message>
    <message>
        <source>This needs a random audit of at least %L1 posts, drawn after there is a model.</source>
        <translation>এর জন্য অন্তত %L1টি পোস্টের দৈব নিরীক্ষা লাগে, যা মডেল তৈরির পরে নেওয়া।</translation>
    </message>
    <message>
        <source>The audit is too small. It needs at least %L1 more posts, and usually several hundred.</source>
        <translation>নিরীক্ষা খুব ছোট। আরও অন্তত %L1টি পোস্ট লাগবে, সাধারণত কয়েক শ।</translation>
    </message>
    <message>
        <source>Audit posts that were skipped, unclear or tied count as errors until someone decides (posts: %L1).</source>
        <translation>এড়ানো, অস্পষ্ট বা টাই হওয়া নিরীক্ষা-পোস্টগুলো কেউ মীমাংসা না করা পর্যন্ত ভুল হিসেবে গণ্য হয় (পোস্ট: %L1)।</translation>
    </message>
    <message>
        <source>No labelled post was drawn at random, so nothing can be said of the rest. The share among the labelled posts is no estimate: it depends on how they were picked.</source>
        <translation>লেবেল করা কোনো পোস্টই দৈবচয়নে নেওয়া হয়নি, তাই বাকিগুলো সম্পর্কে কিছু বলা যায় না। লেবেল করা পোস্টের মধ্যে যে হার, তা প্রাক্কলন নয়: সেটি পোস্টগুলো কীভাবে বাছা হয়েছে তার ওপর নির্ভর করে।</translation>
    </message>
    <message>
        <source>The random audit says nothing about many of the posts, so there is no estimate for all of them.</source>
        <translation>দৈব নিরীক্ষা অনেক পোস্ট সম্পর্কে কিছু বলে না, তাই সব পোস্ট মিলিয়ে কোনো প্রাক্কলন নেই।</translation>
    </message>
    <message>
        <source>It was drawn from a narrowed pool (%1).</source>
        <translation>এটি সংকুচিত পুল থেকে নেওয়া হয়েছে (%1)।</translation>
    </message>
    <message>
        <source>Posts were imported after it was drawn.</source>
        <translation>এটি নেওয়ার পরে পোস্ট ইমপোর্ট করা হয়েছে।</translation>
    </message>
    <message>
        <source>Among the %L1 posts that it was drawn from, %2 are “%3” (95% interval: %4 to %5).</source>
        <translation>যে %L1টি পোস্ট থেকে এটি নেওয়া, তার %2 হলো “%3” (95% ব্যবধান: %4 থেকে %5)।</translation>
    </message>
    <message>
        <source>Every post is labelled, so these are counts and not estimates.</source>
        <translation>সব পোস্ট লেবেল করা হয়েছে, তাই এগুলো প্রকৃত গণনা, প্রাক্কলন নয়।</translation>
    </message>
    <message>
        <source>Estimated from the random audit (posts: %L1), with 95% intervals.</source>
        <translation>দৈব নিরীক্ষা থেকে প্রাক্কলিত (পোস্ট: %L1), 95% আস্থা-ব্যবধানসহ।</translation>
    </message>
    <message>
        <source>Nearly every post has an answer, so these are counts. The intervals allow for any answer where there is no blind gold.</source>
        <translation>প্রায় সব পোস্টেরই উত্তর আছে, তাই এগুলো গণনা। যেখানে ব্লাইন্ড গোল্ড লেবেল নেই, ব্যবধানগুলো সেখানে যেকোনো উত্তরের সম্ভাবনা ধরে।</translation>
    </message>
    <message>
        <source>Audit posts that were imported as a random sample: %L1.</source>
        <translation>দৈব নমুনা হিসেবে ইমপোর্ট করা নিরীক্ষা পোস্ট: %L1।</translation>
    </message>
    <message>
        <source>Some were drawn from a narrowed pool (%1), and count only for it.</source>
        <translation>কিছু পোস্ট সংকুচিত পুল (%1) থেকে নেওয়া, সেগুলো শুধু ওই পুলের জন্যই গণ্য।</translation>
    </message>
    <message>
        <source>Audit posts that were skipped, unclear, tied or not blind widen the intervals until someone decides them (posts: %L1). In the estimate, a tie counts by how such ties tend to be decided.</source>
        <translation>এড়ানো, অস্পষ্ট, টাই হওয়া বা ব্লাইন্ড নয় এমন নিরীক্ষা পোস্ট কেউ নিষ্পত্তি না করা পর্যন্ত ব্যবধান বাড়ায় (পোস্ট: %L1)। এ ধরনের টাই সাধারণত যেভাবে নিষ্পত্তি হয়, প্রাক্কলনে টাই সেভাবেই ধরা হয়।</translation>
    </message>
    <message>
        <source>Answers given under a suggestion may have been accepted unread, so they are checked against the audit&apos;s blind answers (posts: %L1).</source>
        <translation>পরামর্শ দেখে দেওয়া উত্তর না পড়েই গ্রহণ করা হয়ে থাকতে পারে, তাই সেগুলো নিরীক্ষার ব্লাইন্ড উত্তরের সঙ্গে যাচাই করা হয় (পোস্ট: %L1)।</translation>
    </message>
    <message>
        <source>The intervals allow for other answers that were not blind to be wrong (posts: %L1).</source>
        <translation>ব্লাইন্ড নয় এমন অন্য উত্তর ভুল হতে পারে, ব্যবধানগুলোতে তা ধরা আছে (পোস্ট: %L1)।</translation>
    </message>
    <message>
        <source>No audit has reached a few posts that came later or lie outside its pool (posts: %L1). The estimate assumes that they are like the rest, and the intervals allow for anything.</source>
        <translation>পরে আসা বা পুলের বাইরের কয়েকটি পোস্ট কোনো নিরীক্ষার আওতায় আসেনি (পোস্ট: %L1)। প্রাক্কলনে সেগুলোকে বাকিগুলোর মতো ধরা হয়, আর ব্যবধানে সব সম্ভাবনাই ধরা থাকে।</translation>
    </message>
    <message>
        <source>It takes a random audit to tell how many posts with “%1” are still to be found.</source>
        <translation>“%1” থাকা আর কত পোস্ট খুঁজে পাওয়া বাকি, তা জানতে দৈব নিরীক্ষা লাগে।</translation>
    </message>
    <message>
        <source>Posts with “%5” found: %L1. Still to be found: about %L2, and from %L3 to %L4 at 95% confidence.</source>
        <translation>“%5” থাকা পোস্ট পাওয়া গেছে: %L1। পাওয়া বাকি: প্রায় %L2, আর 95% আস্থায় %L3 থেকে %L4।</translation>
    </message>
    <message>
        <source>Each estimate is a change in the log-odds of “%1”, with the other terms held equal.</source>
        <translation>প্রতিটি প্রাক্কলন হলো অন্য পদগুলো স্থির রেখে “%1”-এর লগ-অডসের পরিবর্তন।</translation>
    </message>
    <message>
        <source>Each estimate is a change in the share of “%1”, with the other terms held equal.</source>
        <translation>প্রতিটি প্রাক্কলন হলো অন্য পদগুলো স্থির রেখে “%1”-এর অংশের পরিবর্তন।</translation>
    </message>
    <message>
        <source>The groups of “%1” are compared with “%2”.</source>
        <translation>“%1”-এর গ্রুপগুলোকে “%2”-এর সঙ্গে তুলনা করা হয়েছে।</translation>
    </message>
    <message>
        <source>“date” is the change in one year.</source>
        <translation>“date” হলো এক বছরের পরিবর্তন।</translation>
    </message>
    <message>
        <source>Estimated for %L1 posts from a random audit of %L2, with 95% intervals.</source>
        <translation>%L2টি পোস্টের দৈব নিরীক্ষা থেকে %L1টি পোস্টের জন্য প্রাক্কলিত, 95% ব্যবধানসহ।</translation>
    </message>
    <message>
        <source>Estimated from the labels of %L1 posts, with 95% intervals.</source>
        <translation>%L1টি পোস্টের লেবেল থেকে প্রাক্কলিত, 95% ব্যবধানসহ।</translation>
    </message>
    <message>
        <source>Only the posts of the pool count (%1).</source>
        <translation>শুধু পুলের পোস্টগুলোই গণ্য (%1)।</translation>
    </message>
    <message>
        <source>Posts with no value in one of the columns are left out (posts: %L1).</source>
        <translation>কোনো একটি কলামে মান নেই এমন পোস্ট বাদ গেছে (পোস্ট: %L1)।</translation>
    </message>
    <message>
        <source>Posts that were skipped, unclear, tied, not blind or beyond the audit’s reach widen the intervals until someone decides them (posts: %L1).</source>
        <translation>এড়ানো, অস্পষ্ট, টাই হওয়া, ব্লাইন্ড নয় বা নিরীক্ষার আওতার বাইরের পোস্ট কেউ নিষ্পত্তি না করা পর্যন্ত ব্যবধান বাড়ায় (পোস্ট: %L1)।</translation>
    </message>
    <message>
        <source>Answers given under a suggestion are checked against the audit (posts: %L1).</source>
        <translation>পরামর্শ দেখে দেওয়া উত্তর নিরীক্ষার সঙ্গে যাচাই করা হয় (পোস্ট: %L1)।</translation>
    </message>
    <message>
        <source>The intervals treat the posts as a sample of a larger source (independent clusters: %L1).</source>
        <translation>ব্যবধানগুলো পোস্টগুলোকে আরও বড় উৎসের নমুনা হিসেবে ধরে (স্বাধীন ক্লাস্টার: %L1)।</translation>
    </message>
    <message>
        <source>already within that margin</source>
        <translation>এখনই ওই সীমার মধ্যে</translation>
    </message>
    <message>
        <source>about %L1 more audit posts</source>
        <translation>আরও প্রায় %L1টি নিরীক্ষা পোস্ট</translation>
    </message>
    <message>
        <source>out of reach until the undecided posts are decided</source>
        <translation>অনিষ্পন্ন পোস্টের নিষ্পত্তি ছাড়া নাগালের বাইরে</translation>
    </message>
    <message>
        <source>out of reach with these posts</source>
        <translation>এই পোস্টগুলো দিয়ে নাগালের বাইরে</translation>
    </message>
    <message>
        <source>The project has no posts yet. Import some.</source>
        <translation>প্রকল্পে এখনো কোনো পোস্ট নেই। কিছু ইমপোর্ট করুন।</translation>
    </message>
    <message>
        <source>The pool has no posts. Take a condition out of it.</source>
        <translation>পুলে কোনো পোস্ট নেই। এর একটি শর্ত বাদ দিন।</translation>
    </message>
    <message>
        <source>Others’ answers are left out where you have yet to give your own blind answer (posts: %L1).</source>
        <translation>যেখানে আপনার নিজের ব্লাইন্ড উত্তর দেওয়া বাকি, সেখানে অন্যদের উত্তর বাদ রাখা হয়েছে (পোস্ট: %L1)।</translation>
    </message>
    <message>
        <source>Only a model is exported for one dimension. The other exports hold them all.</source>
        <translation>শুধু মডেলই একটি মাত্রার জন্য এক্সপোর্ট হয়। অন্য এক্সপোর্টে সব মাত্রাই থাকে।</translation>
    </message>
    <message>
        <source>Only labels can be exported with ids in place of text. Export gold, annotations or a dataset.</source>
        <translation>লেখার বদলে আইডি দিয়ে শুধু লেবেলই এক্সপোর্ট করা যায়। গোল্ড, অ্যানোটেশন বা ডেটাসেট এক্সপোর্ট করুন।</translation>
    </message>
    <message>
        <source>BIO tags go with labels and their text. Export gold or annotations with the text.</source>
        <translation>BIO ট্যাগ লেবেল ও তার টেক্সটের সঙ্গে যায়। টেক্সটসহ গোল্ড বা অ্যানোটেশন এক্সপোর্ট করুন।</translation>
    </message>
    <message>
        <source>BIO tags are made from spans, and the scheme asks for none. Do without them.</source>
        <translation>BIO ট্যাগ স্প্যান থেকে তৈরি হয়, কিন্তু স্কিমে স্প্যান চাওয়া হয়নি। এগুলো বাদ দিন।</translation>
    </message>
    <message>
        <source>This would replace %1, which is not as an export left it. Choose another folder.</source>
        <translation>এতে %1 প্রতিস্থাপিত হবে, অথচ এটি এক্সপোর্ট যেমন রেখেছিল তেমন নেই। অন্য ফোল্ডার বাছুন।</translation>
    </message>
    <message>
        <source>Rows written: %L1</source>
        <translation>লেখা সারি: %L1</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>%1-এ: %2</translation>
    </message>
    <message>
        <source>Ties left open: %L1</source>
        <translation>অমীমাংসিত টাই: %L1</translation>
    </message>
    <message>
        <source>Machine labels, which have the source “model”: %L1</source>
        <translation>মেশিন লেবেল, যেগুলোর উৎস “model”: %L1</translation>
    </message>
    <message>
        <source>Overlapping spans, which are whole in the offsets but cut in the BIO tags: %L1</source>
        <translation>ওভারল্যাপ করা স্প্যান, যা অফসেটে পুরো আছে কিন্তু BIO ট্যাগে কাটা: %L1</translation>
    </message>
    <message>
        <source>Cells given a leading apostrophe, so that no spreadsheet runs them: %L1. The column crivo:guarded names them.</source>
        <translation>স্প্রেডশিট যাতে না চালায় সেজন্য শুরুতে ঊর্ধ্বকমা বসানো ঘর: %L1। crivo:guarded কলামে সেগুলোর নাম আছে।</translation>
    </message>
    <message>
        <source>Gold labels</source>
        <translation>গোল্ড লেবেল</translation>
    </message>
    <message>
        <source>A row for each labelled post, by ruling or by vote.</source>
        <translation>লেবেল করা প্রতিটি পোস্টের জন্য একটি সারি, রায় বা ভোট অনুযায়ী।</translation>
    </message>
    <message>
        <source>Every annotation</source>
        <translation>সব অ্যানোটেশন</translation>
    </message>
    <message>
        <source>A row for each answer, with who gave it and how.</source>
        <translation>প্রতিটি উত্তরের জন্য একটি সারি, কে কীভাবে দিয়েছেন তা-সহ।</translation>
    </message>
    <message>
        <source>The posts</source>
        <translation>পোস্টগুলো</translation>
    </message>
    <message>
        <source>Every post as it was imported, with all its columns.</source>
        <translation>প্রতিটি পোস্ট যেভাবে ইমপোর্ট হয়েছিল, সব কলামসহ।</translation>
    </message>
    <message>
        <source>Notes and doubts</source>
        <translation>নোট ও সংশয়</translation>
    </message>
    <message>
        <source>People&apos;s notes, and the posts that they skipped or found unclear.</source>
        <translation>সবার নোট, এবং যেসব পোস্ট তাঁরা এড়িয়েছেন বা অস্পষ্ট মনে করেছেন।</translation>
    </message>
    <message>
        <source>Checks and practice</source>
        <translation>যাচাই ও অনুশীলন</translation>
    </message>
    <message>
        <source>The answers to posts whose gold was known, which are no votes.</source>
        <translation>গোল্ড জানা ছিল এমন পোস্টের উত্তর, যেগুলো ভোট নয়।</translation>
    </message>
    <message>
        <source>A row for each of its answers, beside people&apos;s gold.</source>
        <translation>এর প্রতিটি উত্তরের জন্য একটি সারি, মানুষের গোল্ডের পাশে।</translation>
    </message>
    <message>
        <source>A dataset for Hugging Face</source>
        <translation>Hugging Face-এর জন্য ডেটাসেট</translation>
    </message>
    <message>
        <source>A folder with gold, every vote and a dataset card.</source>
        <translation>গোল্ড, সব ভোট ও ডেটাসেট কার্ডসহ একটি ফোল্ডার।</translation>
    </message>
    <message>
        <source>A model for Hugging Face</source>
        <translation>Hugging Face-এর জন্য মডেল</translation>
    </message>
    <message>
        <source>The encoder, fine-tuned on gold, with its held-out score.</source>
        <translation>গোল্ডে ফাইন-টিউন করা এনকোডার, আলাদা রাখা পোস্টে পাওয়া স্কোরসহ।</translation>
    </message>
    <message>
        <source>There is no export called “%1”.</source>
        <translation>“%1” নামে কোনো এক্সপোর্ট নেই।</translation>
    </message>
    <message>
        <source>Machine labels, vote shares and splits go with gold labels only. Export gold, or do without them.</source>
        <translation>মেশিন লেবেল, ভোটের হার ও ডেটা ভাগ শুধু গোল্ড লেবেলের সঙ্গেই দেওয়া যায়। গোল্ড এক্সপোর্ট করুন, অথবা এগুলো বাদ দিন।</translation>
    </message>
    <message>
        <source>Writing to %1 would replace a project. Choose another name.</source>
        <translation>%1-এ লিখলে একটি প্রকল্প প্রতিস্থাপিত হবে। অন্য নাম বাছুন।</translation>
    </message>
    <message>
        <source>Writing to %1 would replace %2. Choose another name.</source>
        <translation>%1-এ লিখলে %2 প্রতিস্থাপিত হবে। অন্য নাম বাছুন।</translation>
    </message>
    <message>
        <source>This would replace %1, a file that the project has imported. Choose another name.</source>
        <translation>এতে প্রকল্পে ইমপোর্ট করা ফাইল %1 প্রতিস্থাপিত হবে। অন্য নাম বাছুন।</translation>
    </message>
    <message>
        <source>Majority</source>
        <translation>সংখ্যাগরিষ্ঠতা</translation>
    </message>
    <message>
        <source>The label with the most votes, or the median of a scale.</source>
        <translation>সবচেয়ে বেশি ভোট পাওয়া লেবেল, অথবা স্কেলের মধ্যমা।</translation>
    </message>
    <message>
        <source>Unanimity</source>
        <translation>সর্বসম্মতি</translation>
    </message>
    <message>
        <source>Any disagreement stays open until a lead rules on it.</source>
        <translation>দলপ্রধান রায় না দেওয়া পর্যন্ত যেকোনো মতভেদ অমীমাংসিত থাকে।</translation>
    </message>
    <message>
        <source>At least one vote</source>
        <translation>অন্তত একটি ভোট</translation>
    </message>
    <message>
        <source>One vote is enough for a label that the scheme asks to find, and for any label of a multiple choice.</source>
        <translation>স্কিম যে লেবেল খুঁজতে বলে তার জন্য, এবং একাধিক বাছাইয়ের যেকোনো লেবেলের জন্য একটি ভোটই যথেষ্ট।</translation>
    </message>
    <message>
        <source>Dawid-Skene</source>
        <translation>Dawid-Skene</translation>
    </message>
    <message>
        <source>Votes that differ are weighed by how each person tends to err. Scales keep the median.</source>
        <translation>ভোটে অমিল হলে কে কেমন ভুল করেন সেই অনুযায়ী ওজন দেওয়া হয়। স্কেলে মধ্যমাই থাকে।</translation>
    </message>
    <message>
        <source>rows of posts or authors that were erased</source>
        <translation>মুছে ফেলা পোস্ট বা লেখকের সারি</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, লাইন %2: %3</translation>
    </message>
    <message>
        <source>The id “%1” already belongs to a post with another text. If this file is from another source, give its ids a prefix. If it only has remarks on the posts, use no column of texts.</source>
        <translation>“%1” আইডিটি আগে থেকেই অন্য লেখার একটি পোস্টের। ফাইলটি অন্য উৎসের হলে এর আইডিতে প্রিফিক্স দিন। এতে শুধু পোস্ট নিয়ে মন্তব্য থাকলে লেখার কলাম ব্যবহার করবেন না।</translation>
    </message>
    <message>
        <source>A file of labels goes with one file of posts. Import the files one at a time.</source>
        <translation>লেবেলের একটি ফাইল পোস্টের একটি ফাইলের সঙ্গেই যায়। ফাইলগুলো একটি একটি করে ইমপোর্ট করুন।</translation>
    </message>
    <message>
        <source>label cells that stand for no answer</source>
        <translation>লেবেলের যেসব ঘর “উত্তর নেই” বোঝায়</translation>
    </message>
    <message>
        <source>answers to “%1”, which has no place in the scheme</source>
        <translation>“%1”-এর উত্তর, যার স্কিমে জায়গা নেই</translation>
    </message>
    <message>
        <source>labels that the same annotator has already given in this file</source>
        <translation>একই অ্যানোটেটর এই ফাইলে আগেই দিয়েছেন এমন লেবেল</translation>
    </message>
    <message>
        <source>This post has different labels, and the file does not say whose they are. Choose the column of annotators, or name the annotator of each column of labels.</source>
        <translation>এই পোস্টে ভিন্ন ভিন্ন লেবেল আছে, আর সেগুলো কার তা ফাইলে নেই। অ্যানোটেটরের কলাম বাছুন, অথবা লেবেলের প্রতিটি কলামের অ্যানোটেটরের নাম দিন।</translation>
    </message>
    <message>
        <source>labels that a later row of the same annotator replaces</source>
        <translation>একই অ্যানোটেটরের পরের সারিতে বদলে যাওয়া লেবেল</translation>
    </message>
    <message>
        <source>gold labels that differ from the project&apos;s (name an annotator to add them)</source>
        <translation>প্রকল্পের সঙ্গে মেলে না এমন গোল্ড লেবেল (যোগ করতে অ্যানোটেটরের নাম দিন)</translation>
    </message>
    <message>
        <source>empty answers to questions that were not asked</source>
        <translation>করা হয়নি এমন প্রশ্নের ফাঁকা উত্তর</translation>
    </message>
    <message>
        <source>No post has the id “%1”. Import the posts first, or choose the column of texts.</source>
        <translation>কোনো পোস্টের আইডি “%1” নয়। আগে পোস্টগুলো ইমপোর্ট করুন, অথবা লেখার কলাম বাছুন।</translation>
    </message>
    <message>
        <source>The id “%1” is given to two different texts. If a spreadsheet has rounded the ids, export them again as text. Or choose another column of ids.</source>
        <translation>“%1” আইডিটি দুটি ভিন্ন লেখায় দেওয়া হয়েছে। স্প্রেডশিট আইডি রাউন্ড করে থাকলে সেগুলো টেক্সট হিসেবে আবার এক্সপোর্ট করুন। অথবা আইডির অন্য কলাম বাছুন।</translation>
    </message>
    <message>
        <source>nothing marked</source>
        <translation>কিছু চিহ্নিত নেই</translation>
    </message>
    <message>
        <source>%1 (%2 marked)</source>
        <translation>%1 (%2টি চিহ্নিত)</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Marked words</source>
        <translation>চিহ্নিত শব্দ</translation>
    </message>
    <message>
        <source>Free text</source>
        <translation>মুক্ত লেখা</translation>
    </message>
    <message>
        <source>nothing written</source>
        <translation>কিছু লেখা নেই</translation>
    </message>
    <message>
        <source>Single choice</source>
        <translation>একক বাছাই</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>একাধিক বাছাই</translation>
    </message>
    <message>
        <source>Ordinal scale</source>
        <translation>ক্রমসূচক স্কেল</translation>
    </message>
    <message>
        <source>Interval scale</source>
        <translation>ব্যবধান স্কেল</translation>
    </message>
    <message>
        <source>%L1 more</source>
        <translation>আরও %L1টি</translation>
    </message>
    <message>
        <source>text from “%1”</source>
        <translation>“%1” থেকে লেখা</translation>
    </message>
    <message>
        <source>id from “%1”</source>
        <translation>“%1” থেকে আইডি</translation>
    </message>
    <message>
        <source>ids made from the texts</source>
        <translation>লেখা থেকে তৈরি আইডি</translation>
    </message>
    <message>
        <source>parent from “%1”</source>
        <translation>“%1” থেকে মূল পোস্ট</translation>
    </message>
    <message>
        <source>thread from “%1”</source>
        <translation>“%1” থেকে থ্রেড</translation>
    </message>
    <message>
        <source>turn from “%1”</source>
        <translation>“%1” থেকে পালা</translation>
    </message>
    <message>
        <source>context from %1</source>
        <translation>%1 থেকে প্রসঙ্গ</translation>
    </message>
    <message>
        <source>title from “%1”</source>
        <translation>“%1” থেকে শিরোনাম</translation>
    </message>
    <message>
        <source>author from “%1”</source>
        <translation>“%1” থেকে লেখক</translation>
    </message>
    <message>
        <source>date from “%1”</source>
        <translation>“%1” থেকে তারিখ</translation>
    </message>
    <message>
        <source>annotator from “%1”</source>
        <translation>“%1” থেকে অ্যানোটেটর</translation>
    </message>
    <message>
        <source>labels for “%1” from %2</source>
        <translation>%2 থেকে “%1”-এর লেবেল</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1 (%2): %3</translation>
    </message>
    <message>
        <source>Kept with the posts: %1</source>
        <translation>পোস্টের সঙ্গে রাখা হয়েছে: %1</translation>
    </message>
    <message>
        <source>Not imported as labels, but may hold some: %1</source>
        <translation>লেবেল হিসেবে ইমপোর্ট হয়নি, তবে লেবেল থাকতে পারে: %1</translation>
    </message>
    <message>
        <source>marked “%1”</source>
        <translation>“%1” চিহ্নিত করেছেন</translation>
    </message>
    <message>
        <source>wrote “%1”</source>
        <translation>“%1” লিখেছেন</translation>
    </message>
    <message>
        <source>Posts added</source>
        <translation>যোগ হওয়া পোস্ট</translation>
    </message>
    <message>
        <source>Posts already known</source>
        <translation>আগে থেকেই থাকা পোস্ট</translation>
    </message>
    <message>
        <source>Rows that are context only</source>
        <translation>যেসব সারি শুধু প্রসঙ্গ</translation>
    </message>
    <message>
        <source>Context posts added</source>
        <translation>যোগ হওয়া প্রসঙ্গ পোস্ট</translation>
    </message>
    <message>
        <source>Context rows that stay posts until their earlier import is undone</source>
        <translation>প্রসঙ্গের যেসব সারি আগের ইমপোর্ট আনডু না করা পর্যন্ত পোস্টই থাকবে</translation>
    </message>
    <message>
        <source>Rows that only give labels</source>
        <translation>শুধু লেবেল দেয় এমন সারি</translation>
    </message>
    <message>
        <source>Labels added</source>
        <translation>যোগ হওয়া লেবেল</translation>
    </message>
    <message>
        <source>Labels that replace an earlier one</source>
        <translation>আগেরটির জায়গা নেওয়া লেবেল</translation>
    </message>
    <message>
        <source>Labels already known</source>
        <translation>আগে থেকেই থাকা লেবেল</translation>
    </message>
    <message>
        <source>Labels joined to the same annotator&apos;s in an earlier row</source>
        <translation>আগের সারিতে একই অ্যানোটেটরের লেবেলের সঙ্গে যুক্ত লেবেল</translation>
    </message>
    <message>
        <source>Phrases that their post repeats, which are marked each time</source>
        <translation>পোস্টে বারবার আসা শব্দগুচ্ছ, যা প্রতিবারই চিহ্নিত হয়</translation>
    </message>
    <message>
        <source>Imported gold labels replaced by the votes behind them</source>
        <translation>মূল ভোট দিয়ে প্রতিস্থাপিত ইমপোর্ট করা গোল্ড লেবেল</translation>
    </message>
    <message>
        <source>Posts in the random sample</source>
        <translation>দৈব নমুনার পোস্ট</translation>
    </message>
    <message>
        <source>Skipped, %1</source>
        <translation>বাদ গেছে, %1</translation>
    </message>
    <message>
        <source>Labels that name nobody are credited to: %1</source>
        <translation>নামহীন লেবেল যাঁর নামে জমা হবে: %1</translation>
    </message>
    <message>
        <source>There was nothing to import.</source>
        <translation>ইমপোর্ট করার মতো কিছু ছিল না।</translation>
    </message>
    <message>
        <source>parent %1</source>
        <translation>মূল পোস্ট %1</translation>
    </message>
    <message>
        <source>in reply to “%1”</source>
        <translation>“%1”-এর জবাবে</translation>
    </message>
    <message>
        <source>thread %1</source>
        <translation>থ্রেড %1</translation>
    </message>
    <message>
        <source>title “%1”</source>
        <translation>শিরোনাম “%1”</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>লেখক %1</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>তারিখ %1</translation>
    </message>
    <message>
        <source>not “%1”</source>
        <translation>“%1” নয়</translation>
    </message>
    <message>
        <source>label “%1”</source>
        <translation>লেবেল “%1”</translation>
    </message>
    <message>
        <source>“%1” predicts a scale. Choose an ordinal or interval dimension.</source>
        <translation>“%1” স্কেলের পূর্বানুমান করে। ক্রমসূচক বা ব্যবধান স্কেলের মাত্রা বাছুন।</translation>
    </message>
    <message>
        <source>There is nothing to compare. Choose at least one method.</source>
        <translation>তুলনা করার কিছু নেই। অন্তত একটি পদ্ধতি বাছুন।</translation>
    </message>
    <message>
        <source>There is no file %1. Name a file of word vectors, or none.</source>
        <translation>%1 নামে কোনো ফাইল নেই। শব্দ-ভেক্টরের একটি ফাইলের নাম দিন, অথবা কিছুই দেবেন না।</translation>
    </message>
    <message>
        <source>It needs a checkpoint. Name one on the hub, or a folder.</source>
        <translation>এর জন্য চেকপয়েন্ট দরকার। হাবের একটির নাম, অথবা একটি ফোল্ডার দিন।</translation>
    </message>
    <message>
        <source>%1 is too slow to retrain after every label. From the next training on it is the only deep model, and the filter blends it in.</source>
        <translation>প্রতিটি লেবেলের পরে আবার প্রশিক্ষণের জন্য %1 খুব ধীর। পরের প্রশিক্ষণ থেকে এটিই একমাত্র ডিপ মডেল, আর ফিল্টার একে মিশিয়ে নেবে।</translation>
    </message>
    <message>
        <source>It will use the project&apos;s encoder.</source>
        <translation>এটি প্রকল্পের এনকোডার ব্যবহার করবে।</translation>
    </message>
    <message>
        <source>The project changed while it ran. Run the comparison again.</source>
        <translation>এটি চলার সময় প্রকল্প বদলে গেছে। তুলনাটি আবার চালান।</translation>
    </message>
    <message>
        <source>%1 is now the project&apos;s filter. It retrains after every label.</source>
        <translation>%1 এখন প্রকল্পের ফিল্টার। প্রতিটি লেবেলের পরে এটি আবার প্রশিক্ষণ নেয়।</translation>
    </message>
    <message>
        <source>“%1” is already one of the project&apos;s models.</source>
        <translation>“%1” আগে থেকেই প্রকল্পের একটি মডেল।</translation>
    </message>
    <message>
        <source>%1 is in the ensemble from the next training on.</source>
        <translation>পরের প্রশিক্ষণ থেকে %1 এনসেম্বলে থাকবে।</translation>
    </message>
    <message>
        <source>Extra training texts are a setting of the project, and do not come with it.</source>
        <translation>প্রশিক্ষণের বাড়তি টেক্সট প্রকল্পের একটি সেটিং, তাই তা এর সঙ্গে আসে না।</translation>
    </message>
    <message>
        <source>A post can have several labels in “%1”. Name the one to compare methods on.</source>
        <translation>“%1”-এ একটি পোস্টের একাধিক লেবেল থাকতে পারে। কোন লেবেলে পদ্ধতিগুলোর তুলনা হবে তা জানান।</translation>
    </message>
    <message>
        <source>No posts were imported from “%1”. Choose among %2.</source>
        <translation>“%1” থেকে কোনো পোস্ট ইমপোর্ট হয়নি। এগুলো থেকে বাছুন: %2।</translation>
    </message>
    <message>
        <source>%L1 of the tested posts are not a random sample with blind answers, so the figures rank the methods but do not tell how they would do on the whole corpus.</source>
        <translation>পরীক্ষিত পোস্টের %L1টি ব্লাইন্ড উত্তরসহ দৈব নমুনা নয়, তাই সংখ্যাগুলো পদ্ধতিগুলোর ক্রম দেখায়, কিন্তু পুরো কর্পাসে সেগুলো কেমন করবে তা বলে না।</translation>
    </message>
    <message>
        <source>%L1 posts are learned from but not tested on, as they are not a random sample with blind answers. So the figures describe the posts that had no label when the test posts were drawn.</source>
        <translation>%L1টি পোস্ট শেখায় ব্যবহৃত হয়, পরীক্ষায় নয়, কারণ সেগুলো ব্লাইন্ড উত্তরসহ দৈব নমুনা নয়। তাই পরীক্ষার পোস্ট নেওয়ার সময় যেসব পোস্টের লেবেল ছিল না, সংখ্যাগুলো তাদের বর্ণনা দেয়।</translation>
    </message>
    <message>
        <source>No import had a column “%1”. Import the parts of speech with the posts, or name a tagger.</source>
        <translation>কোনো ইমপোর্টে “%1” কলাম ছিল না। পোস্টের সঙ্গে পদশ্রেণি ইমপোর্ট করুন, অথবা একটি ট্যাগারের নাম দিন।</translation>
    </message>
    <message>
        <source>Learned from the labels of %1, and tested against gold.</source>
        <translation>%1-এর লেবেল থেকে শেখা, আর গোল্ডের সঙ্গে মিলিয়ে পরীক্ষা করা।</translation>
    </message>
    <message>
        <source>Learned only from the posts of %1.</source>
        <translation>শুধু %1-এর পোস্ট থেকে শেখা।</translation>
    </message>
    <message>
        <source>Tested only on the posts of %1.</source>
        <translation>শুধু %1-এর পোস্টে পরীক্ষা করা।</translation>
    </message>
    <message>
        <source>Posts of one thread can be on both sides of a split, which may raise the figures.</source>
        <translation>একই থ্রেডের পোস্ট ভাগের দুই দিকেই থাকতে পারে, এতে ফলাফল বেশি দেখাতে পারে।</translation>
    </message>
    <message>
        <source>The file&apos;s “%1” has answers of another kind than the dimension “%2”. Choose another dimension for it.</source>
        <translation>ফাইলের “%1”-এর উত্তরের ধরন “%2” মাত্রার থেকে আলাদা। এর জন্য অন্য মাত্রা বাছুন।</translation>
    </message>
    <message>
        <source>The scheme has no dimension “%1”. Say which one these spans are for.</source>
        <translation>স্কিমে “%1” মাত্রা নেই। এই স্প্যানগুলো কোনটির জন্য তা বলুন।</translation>
    </message>
    <message>
        <source>A span has no label, and “%1” has several. Give each span its label.</source>
        <translation>একটি স্প্যানে লেবেল নেই, অথচ “%1”-এ একাধিক লেবেল আছে। প্রতিটি স্প্যানে তার লেবেল দিন।</translation>
    </message>
    <message>
        <source>“%1” stands for several labels, but a span takes only one.</source>
        <translation>“%1” একাধিক লেবেল বোঝায়, কিন্তু স্প্যানে একটিই দেওয়া যায়।</translation>
    </message>
    <message>
        <source>%1 Say which label “%2” stands for.</source>
        <translation>%1 “%2” কোন লেবেল বোঝায় তা বলুন।</translation>
    </message>
    <message>
        <source>“%1” has several labels, but “%2” takes only one. If they are the votes of several people, choose the column of annotators, or number the votes.</source>
        <translation>“%1”-এ একাধিক লেবেল আছে, কিন্তু “%2” শুধু একটি নেয়। এগুলো কয়েকজনের ভোট হলে অ্যানোটেটরের কলাম বাছুন, অথবা ভোটগুলোকে নম্বর দিন।</translation>
    </message>
    <message>
        <source>“%1” has several labels, but “%2” takes only one.</source>
        <translation>“%1”-এ একাধিক লেবেল আছে, কিন্তু “%2” শুধু একটি নেয়।</translation>
    </message>
    <message>
        <source>%1: the column for “%2” has over %3 different values, so it is hardly one of labels.</source>
        <translation>%1: “%2”-এর কলামে %3টির বেশি ভিন্ন মান আছে, তাই এটি সম্ভবত লেবেলের কলাম নয়।</translation>
    </message>
    <message>
        <source>The file&apos;s own labels</source>
        <translation>ফাইলের নিজস্ব লেবেল</translation>
    </message>
    <message>
        <source>The model in use: macro-F1 %L1 (95% interval: %L2 to %L3)</source>
        <translation>চালু মডেল: ম্যাক্রো-F1 %L1 (95% ব্যবধান: %L2 থেকে %L3)</translation>
    </message>
    <message>
        <source>The model in use, on the labelled posts only: macro-F1 %L1 (95% interval: %L2 to %L3)</source>
        <translation>চালু মডেল, শুধু লেবেল করা পোস্টে: ম্যাক্রো-F1 %L1 (95% ব্যবধান: %L2 থেকে %L3)</translation>
    </message>
    <message>
        <source>The model in use, on unlabelled posts: macro-F1 %L1 (95% interval: %L2 to %L3)</source>
        <translation>লেবেলহীন পোস্টে চালু মডেল: ম্যাক্রো-F1 %L1 (95% ব্যবধান: %L2 থেকে %L3)</translation>
    </message>
    <message>
        <source>Measured on %L1 labelled posts, each predicted by a model that did not train on it.</source>
        <translation>%L1টি লেবেল করা পোস্টে মাপা; প্রতিটির পূর্বানুমান করেছে এমন মডেল, যা সেটি দিয়ে প্রশিক্ষণ নেয়নি।</translation>
    </message>
    <message>
        <source>The interval allows for any decision on random posts that are tied or were skipped (posts: %L1).</source>
        <translation>টাই হওয়া বা এড়ানো দৈব পোস্টে যে সিদ্ধান্তই হোক, ব্যবধানে তা ধরা আছে (পোস্ট: %L1)।</translation>
    </message>
    <message>
        <source>Too few are a random sample of the corpus with blind answers, so the figures describe only these posts. Draw a random audit to measure the model on the others.</source>
        <translation>ব্লাইন্ড উত্তরসহ কর্পাসের দৈব নমুনায় পোস্ট খুব কম, তাই সংখ্যাগুলো শুধু এই পোস্টগুলোরই বর্ণনা দেয়। বাকিগুলোতে মডেল মাপতে একটি দৈব নিরীক্ষা নিন।</translation>
    </message>
    <message>
        <source>The labels given after the first %L1 contradict the model far more often than the earlier ones. Some of them may be wrong.</source>
        <translation>প্রথম %L1টির পরে দেওয়া লেবেলগুলো আগেরগুলোর চেয়ে অনেক বেশি বার মডেলের বিপরীতে যাচ্ছে। এর কিছু ভুল হতে পারে।</translation>
    </message>
    <message>
        <source>no model: free text is not predicted</source>
        <translation>মডেল নেই: মুক্ত লেখা অনুমান করা হয় না</translation>
    </message>
    <message>
        <source>no model yet: it learns from the first spans that you mark</source>
        <translation>এখনো মডেল নেই: আপনার চিহ্নিত প্রথম স্প্যানগুলো থেকে এটি শেখে</translation>
    </message>
    <message>
        <source>no model yet: it learns from your first labels</source>
        <translation>এখনো মডেল নেই: আপনার প্রথম লেবেলগুলো থেকে শিখবে</translation>
    </message>
    <message>
        <source>no model yet: all labels are the same, so search Posts for another kind</source>
        <translation>এখনো মডেল নেই: সব লেবেল একই, তাই পোস্ট পাতায় অন্য ধরন খুঁজুন</translation>
    </message>
    <message>
        <source>learning: suggestions start after a few more of the rarer labels</source>
        <translation>শিখছে: বিরল লেবেল আর কয়েকটি পেলে পরামর্শ শুরু হবে</translation>
    </message>
    <message>
        <source>model up to date</source>
        <translation>মডেল হালনাগাদ</translation>
    </message>
    <message>
        <source>The strategy “%1” needs an ensemble that is in use. Train it first, put one to use on the Models page, or choose “uncertain”.</source>
        <translation>“%1” কৌশলে চালু থাকা একটি এনসেম্বল লাগে। আগে প্রশিক্ষণ দিন, মডেল পাতায় একটি চালু করুন, অথবা “uncertain” বাছুন।</translation>
    </message>
    <message>
        <source>The strategy “%1” needs a model, and there is none until the labels hold two different answers. Start with a random phase.</source>
        <translation>“%1” কৌশলের জন্য মডেল লাগে, আর লেবেলে দুটি ভিন্ন উত্তর না থাকা পর্যন্ত মডেল হয় না। একটি দৈব পর্ব দিয়ে শুরু করুন।</translation>
    </message>
    <message>
        <source>The strategy “%1” needs a post that has the label to find, and an author or a thread. There is none yet. Choose another strategy.</source>
        <translation>“%1” কৌশলের জন্য উদ্দিষ্ট লেবেল এবং লেখক বা থ্রেডসহ একটি পোস্ট লাগে। এখনো তেমন নেই। অন্য কৌশল বাছুন।</translation>
    </message>
    <message>
        <source>The pool has no posts left that nobody has had. Import more, or widen the pool.</source>
        <translation>পুলে এমন কোনো পোস্ট বাকি নেই যা কাউকে দেওয়া হয়নি। আরও ইমপোর্ট করুন, অথবা পুল বড় করুন।</translation>
    </message>
    <message numerus="yes">
        <source>The pool has only %Ln post(s) left that nobody has had. Make the phase no larger than that, or widen the pool.</source>
        <translation>
            <numerusform>কাউকে দেওয়া হয়নি এমন পোস্ট পুলে আর মাত্র %Lnটি আছে। পর্বটি এর চেয়ে বড় করবেন না, অথবা পুল বড় করুন।</numerusform>
            <numerusform>কাউকে দেওয়া হয়নি এমন পোস্ট পুলে আর মাত্র %Lnটি আছে। পর্বটি এর চেয়ে বড় করবেন না, অথবা পুল বড় করুন।</numerusform>
        </translation>
    </message>
    <message>
        <source>The strategy has only %L1 posts to draw %L2 from, without copies, machine labels and other parts of the pool. Make the phase smaller, allow copies, or cut the pool into fewer parts.</source>
        <translation>কপি, মেশিন লেবেল ও পুলের অন্য খণ্ড বাদে, %L2টি নেওয়ার জন্য কৌশলটির হাতে আছে মাত্র %L1টি পোস্ট। পর্ব ছোট করুন, কপির অনুমতি দিন, অথবা পুলকে কম খণ্ডে ভাগ করুন।</translation>
    </message>
    <message>
        <source>There is a threshold for “%1”, but no post has that value in the column to stratify by. Check the spelling and the column.</source>
        <translation>“%1”-এর জন্য থ্রেশহোল্ড আছে, কিন্তু স্তর ভাগের কলামে কোনো পোস্টের ওই মান নেই। বানান ও কলাম দেখে নিন।</translation>
    </message>
    <message>
        <source>The scheme has just changed, and the model is being retrained. Try again in a moment.</source>
        <translation>স্কিম এইমাত্র বদলেছে, মডেলের আবার প্রশিক্ষণ চলছে। একটু পরে চেষ্টা করুন।</translation>
    </message>
    <message>
        <source>%1 is in more than one of the groups to mix. Choose groups that share no member.</source>
        <translation>%1 মেশানোর একাধিক গ্রুপে আছেন। এমন গ্রুপ বাছুন যাদের কোনো সদস্য অভিন্ন নয়।</translation>
    </message>
    <message>
        <source>Choose at least one annotator.</source>
        <translation>অন্তত একজন অ্যানোটেটর বাছুন।</translation>
    </message>
    <message>
        <source>A phase needs at least one post.</source>
        <translation>একটি পর্বে অন্তত একটি পোস্ট লাগে।</translation>
    </message>
    <message>
        <source>Someone is among the annotators twice. Name each person once.</source>
        <translation>অ্যানোটেটরদের মধ্যে একজনের নাম দুবার আছে। প্রত্যেকের নাম একবার দিন।</translation>
    </message>
    <message>
        <source>The overlap and the audit are shares of the phase, from 0 to 1.</source>
        <translation>ওভারল্যাপ ও নিরীক্ষা হলো পর্বের অংশ, 0 থেকে 1 পর্যন্ত।</translation>
    </message>
    <message>
        <source>An overlap takes two annotators. Add one, or set the overlap to 0.</source>
        <translation>ওভারল্যাপের জন্য দুজন অ্যানোটেটর লাগে। আরেকজনকে যোগ করুন, অথবা ওভারল্যাপ 0 করুন।</translation>
    </message>
    <message>
        <source>The pool is cut into %2 parts (partitions), so there is no part %1. Choose an earlier one, or cut it into more.</source>
        <translation>পুল %2টি খণ্ডে (পার্টিশন) ভাগ করা, তাই %1 নম্বর খণ্ড নেই। আগের কোনোটি বাছুন, অথবা আরও খণ্ডে ভাগ করুন।</translation>
    </message>
    <message>
        <source>A threshold is a probability, from 0 to 1.</source>
        <translation>থ্রেশহোল্ড একটি সম্ভাবনা, 0 থেকে 1 পর্যন্ত।</translation>
    </message>
    <message>
        <source>Free posts in the pool: %L1. Drawn at random as an audit: %L2. For more than one person: %L3.</source>
        <translation>পুলে অবণ্টিত পোস্ট: %L1। নিরীক্ষার জন্য দৈবচয়নে নেওয়া: %L2। একাধিক জনের জন্য: %L3।</translation>
    </message>
    <message>
        <source>There is no model yet to say how many posts will be %1.</source>
        <translation>কতগুলো পোস্ট %1 হবে তা বলার মতো মডেল এখনো নেই।</translation>
    </message>
    <message>
        <source>About %L1 posts are expected to be %3. A random sample would have %L2.</source>
        <translation>প্রায় %L1টি পোস্ট %3 হবে বলে আশা করা যায়। দৈব নমুনায় থাকত %L2টি।</translation>
    </message>
    <message>
        <source>These people must pass the practice first: %1.</source>
        <translation>এঁদের আগে অনুশীলনে পাস করতে হবে: %1।</translation>
    </message>
    <message>
        <source>Phase %1 is answered, but has open ties: %L2</source>
        <translation>পর্ব %1-এর উত্তর হয়েছে, তবে অমীমাংসিত টাই আছে: %L2</translation>
    </message>
    <message>
        <source>Phase %1 is complete</source>
        <translation>পর্ব %1 সম্পূর্ণ হয়েছে</translation>
    </message>
    <message>
        <source>Phase %1 is closed</source>
        <translation>পর্ব %1 বন্ধ হয়েছে</translation>
    </message>
    <message>
        <source>phase %1 · all answered, with open ties</source>
        <translation>পর্ব %1 · সব উত্তর হয়েছে, টাই বাকি</translation>
    </message>
    <message>
        <source>phase %1 complete</source>
        <translation>পর্ব %1 সম্পূর্ণ</translation>
    </message>
    <message>
        <source>phase %1 · you have finished your part</source>
        <translation>পর্ব %1 · আপনার অংশ শেষ</translation>
    </message>
    <message>
        <source>phase %1 · the team has done %L2 of %L3</source>
        <translation>পর্ব %1 · দল %L3টির মধ্যে %L2টি করেছে</translation>
    </message>
    <message>
        <source>phase %1 · %L2 of %L3</source>
        <translation>পর্ব %1 · %L3টির মধ্যে %L2</translation>
    </message>
    <message>
        <source>Columns left out, since they first came after the output had begun: %1. To keep them, save the input as a file.</source>
        <translation>আউটপুট শুরুর পরে প্রথম এসেছে বলে বাদ পড়া কলাম: %1। সেগুলো রাখতে ইনপুটটি ফাইল হিসেবে সংরক্ষণ করুন।</translation>
    </message>
    <message>
        <source>Not predicted, %1: %2</source>
        <translation>পূর্বানুমান হয়নি, %1: %2</translation>
    </message>
    <message>
        <source>There is no model yet. Label some posts first, with at least two different answers.</source>
        <translation>এখনো কোনো মডেল নেই। আগে অন্তত দুটি ভিন্ন উত্তরসহ কিছু পোস্ট লেবেল করুন।</translation>
    </message>
    <message>
        <source>No column of text was found in %1. Choose one.</source>
        <translation>%1-এ লেখার কোনো কলাম পাওয়া যায়নি। একটি বাছুন।</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another name.</source>
        <translation>%1 আগে থেকেই আছে। অন্য নাম বাছুন।</translation>
    </message>
    <message>
        <source>%1 is a copy of the project file of “%2”. Say who is using it first.</source>
        <translation>%1 হলো “%2”-এর প্রকল্প ফাইলের কপি। আগে বলুন কে এটি ব্যবহার করছেন।</translation>
    </message>
    <message>
        <source>Only a lead can do that. Ask %1.</source>
        <translation>এটি শুধু দলপ্রধান করতে পারেন। %1-কে বলুন।</translation>
    </message>
    <message>
        <source>This copy belongs to %1, and takes only their own work. Others need a copy of their own, and a lead&apos;s work is for a lead.</source>
        <translation>এই কপিটি %1-এর, এতে শুধু তাঁর নিজের কাজই নেওয়া হয়। অন্যদের নিজস্ব কপি লাগবে, আর দলপ্রধানের কাজ দলপ্রধানেরই।</translation>
    </message>
    <message>
        <source>One person</source>
        <translation>একজন</translation>
    </message>
    <message>
        <source>Unanimous</source>
        <translation>সর্বসম্মত</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>মধ্যমা</translation>
    </message>
    <message>
        <source>At least one</source>
        <translation>অন্তত একটি</translation>
    </message>
    <message>
        <source>Ruled</source>
        <translation>রায়ে</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>মেশিন</translation>
    </message>
    <message>
        <source>Open ties</source>
        <translation>অমীমাংসিত টাই</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>মাত্রা</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>অনির্ণেয়</translation>
    </message>
    <message>
        <source>Asked only where “%1” is one of: %2.</source>
        <translation>শুধু তখনই জিজ্ঞাসা করা হয়, যখন “%1” এগুলোর একটি: %2।</translation>
    </message>
    <message>
        <source>No longer asked.</source>
        <translation>আর জিজ্ঞাসা করা হয় না।</translation>
    </message>
    <message>
        <source>Version %1 of its guidelines.</source>
        <translation>এর নির্দেশিকার সংস্করণ %1।</translation>
    </message>
    <message>
        <source>Data report: %1</source>
        <translation>ডেটা প্রতিবেদন: %1</translation>
    </message>
    <message>
        <source>Written by Crivo %1 on %2.</source>
        <translation>%2 তারিখে Crivo %1 দিয়ে তৈরি।</translation>
    </message>
    <message>
        <source>This is the demo project. Its posts and labels are model-made.</source>
        <translation>এটি ডেমো প্রকল্প। এর পোস্ট ও লেবেল মডেলের তৈরি।</translation>
    </message>
    <message>
        <source>Posts: %1. Labelled: %2. Annotators: %3.</source>
        <translation>পোস্ট: %1। লেবেল করা: %2। অ্যানোটেটর: %3।</translation>
    </message>
    <message>
        <source>Scheme</source>
        <translation>স্কিম</translation>
    </message>
    <message>
        <source>Only a model that labels whole posts can be exported, and “%1” does not ask for that. Choose another dimension, or export a dataset to train on.</source>
        <translation>শুধু পুরো পোস্ট লেবেল করে এমন মডেলই এক্সপোর্ট করা যায়, আর “%1” তা চায় না। অন্য মাত্রা বাছুন, অথবা প্রশিক্ষণের জন্য ডেটাসেট এক্সপোর্ট করুন।</translation>
    </message>
    <message>
        <source>The project has no encoder to fine-tune. Choose one first.</source>
        <translation>প্রকল্পে ফাইন-টিউন করার মতো এনকোডার নেই। আগে একটি বাছুন।</translation>
    </message>
    <message>
        <source>The encoder %1 is not on this machine. Download it first.</source>
        <translation>%1 এনকোডারটি এই কম্পিউটারে নেই। আগে ডাউনলোড করুন।</translation>
    </message>
    <message>
        <source>Too few posts have gold for “%1” to fine-tune a model. Label more, with at least two different answers.</source>
        <translation>মডেল ফাইন-টিউন করার জন্য “%1”-এর গোল্ড আছে এমন পোস্ট খুব কম। অন্তত দুটি ভিন্ন উত্তরসহ আরও লেবেল করুন।</translation>
    </message>
    <message>
        <source>No post was held out, so there is no score.</source>
        <translation>কোনো পোস্ট আলাদা রাখা হয়নি, তাই স্কোর নেই।</translation>
    </message>
    <message>
        <source>Macro-F1 on %1 held-out posts: %2, with a 95% interval of %3 to %4.</source>
        <translation>আলাদা রাখা %1টি পোস্টে ম্যাক্রো-F1: %2, 95% ব্যবধান %3 থেকে %4।</translation>
    </message>
    <message>
        <source>Test posts whose votes are tied, and which are scored by one of them: %L1.</source>
        <translation>ভোট টাই হওয়া পরীক্ষার পোস্ট, যেগুলোর স্কোর একটি ভোট ধরে করা: %L1।</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>লেবেল</translation>
    </message>
    <message>
        <source>The answer is the likeliest label or, for a multiple choice, each label above one half. %1 has the probabilities for each of these posts.</source>
        <translation>উত্তর হলো সবচেয়ে সম্ভাব্য লেবেল, আর একাধিক বাছাইয়ে অর্ধেকের বেশি সম্ভাবনার প্রতিটি লেবেল। এই পোস্টগুলোর প্রতিটির সম্ভাবনা %1-এ আছে।</translation>
    </message>
    <message>
        <source>The encoder %1, fine-tuned by Crivo %2 on %3 labelled posts. It gives the probability of each label.</source>
        <translation>%1 এনকোডার, যা Crivo %2 লেবেল করা %3টি পোস্টে ফাইন-টিউন করেছে। এটি প্রতিটি লেবেলের সম্ভাবনা দেয়।</translation>
    </message>
    <message>
        <source>Guideline</source>
        <translation>নির্দেশিকা</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>লেবেল</translation>
    </message>
    <message>
        <source>Held-out score</source>
        <translation>আলাদা রাখা পোস্টে স্কোর</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>সীমাবদ্ধতা</translation>
    </message>
    <message>
        <source>It has learned from one corpus and its annotators, and may do worse on other posts. Its probabilities are not calibrated. It was trained on posts without their mentions and links, and scored on whole posts.</source>
        <translation>এটি একটিমাত্র কর্পাস ও তার অ্যানোটেটরদের কাছ থেকে শিখেছে, অন্য পোস্টে খারাপ করতে পারে। এর সম্ভাবনা ক্যালিব্রেট করা নয়। প্রশিক্ষণ হয়েছে মেনশন ও লিংক বাদ দেওয়া পোস্টে, আর স্কোর মাপা হয়েছে পুরো পোস্টে।</translation>
    </message>
    <message>
        <source>Its weights include an adapter that was trained on other corpora, whose terms may apply.</source>
        <translation>এর ওয়েটে অন্য কর্পাসে প্রশিক্ষিত একটি অ্যাডাপ্টার আছে, সেসব কর্পাসের শর্ত প্রযোজ্য হতে পারে।</translation>
    </message>
    <message>
        <source>It has seen only the posts of which this question was asked.</source>
        <translation>যেসব পোস্টে এই প্রশ্ন করা হয়েছে, এটি শুধু সেগুলোই দেখেছে।</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>গোল্ড</translation>
    </message>
    <message>
        <source>%1 (retired)</source>
        <translation>%1 (নিষ্ক্রিয়)</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>নমুনায়ন</translation>
    </message>
    <message>
        <source>Outside phases, the queue is set to draw %1 of its posts at random and show them with no suggestion. People for each such post: %2.</source>
        <translation>পর্বের বাইরে কিউ তার পোস্টের %1 দৈবচয়নে নেয় এবং পরামর্শ ছাড়া দেখায়। এমন প্রতিটি পোস্ট যতজন পান: %2।</translation>
    </message>
    <message>
        <source>How the labelled posts were chosen</source>
        <translation>লেবেল করা পোস্টগুলো যেভাবে বাছা হয়েছে</translation>
    </message>
    <message>
        <source>Some posts were drawn from a narrowed pool (%1). They describe that pool only.</source>
        <translation>কিছু পোস্ট সংকুচিত পুল (%1) থেকে নেওয়া। সেগুলো শুধু ওই পুলেরই বর্ণনা দেয়।</translation>
    </message>
    <message>
        <source>The counts of gold labels use all %L1 labelled posts.</source>
        <translation>গোল্ড লেবেলের গণনায় লেবেল করা %L1টি পোস্টের সবগুলো ধরা হয়।</translation>
    </message>
    <message>
        <source>Agreement on “%1” uses the %L2 posts with blind answers from two people or more. Readers who were called in to break a tie are left out.</source>
        <translation>“%1”-এ মতৈক্যের হিসাবে দুই বা ততোধিক জনের ব্লাইন্ড উত্তর থাকা %L2টি পোস্ট ধরা হয়। টাই ভাঙতে ডাকা পাঠকেরা বাদ থাকেন।</translation>
    </message>
    <message>
        <source>No post from a random sample has a blind answer, so model scores and a test file describe only the labelled posts.</source>
        <translation>দৈব নমুনার কোনো পোস্টে ব্লাইন্ড উত্তর নেই, তাই মডেলের স্কোর ও পরীক্ষার ফাইল শুধু লেবেল করা পোস্টেরই বর্ণনা দেয়।</translation>
    </message>
    <message>
        <source>Model scores and the test file can use the %L1 posts that are a random sample and have a blind answer.</source>
        <translation>যে %L1টি পোস্ট দৈব নমুনার এবং যাতে ব্লাইন্ড উত্তর আছে, মডেলের স্কোর ও পরীক্ষার ফাইলে সেগুলো ব্যবহার করা যাবে।</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>পর্ব</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>কৌশল</translation>
    </message>
    <message>
        <source>Posts planned</source>
        <translation>পরিকল্পিত পোস্ট</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>নিরীক্ষা</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>ওভারল্যাপ</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>লাইসেন্স</translation>
    </message>
    <message>
        <source>On what terms may others use the data? For example: CC BY 4.0</source>
        <translation>অন্যরা কোন শর্তে ডেটা ব্যবহার করতে পারবেন? যেমন: CC BY 4.0</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>ভাষা</translation>
    </message>
    <message>
        <source>Which languages are the posts in? For example: pt-BR, en</source>
        <translation>পোস্টগুলো কোন কোন ভাষায়? যেমন: pt-BR, en</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>উৎস</translation>
    </message>
    <message>
        <source>Where and when were the posts collected, and how were they chosen?</source>
        <translation>পোস্টগুলো কোথায় ও কখন সংগ্রহ করা হয়েছে, আর কীভাবে বাছা হয়েছে?</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>অ্যানোটেটর</translation>
    </message>
    <message>
        <source>Who are the annotators, and how were they recruited and trained?</source>
        <translation>অ্যানোটেটররা কারা, আর তাঁদের কীভাবে নিয়োগ ও প্রশিক্ষণ দেওয়া হয়েছে?</translation>
    </message>
    <message>
        <source>Pay</source>
        <translation>পারিশ্রমিক</translation>
    </message>
    <message>
        <source>What were the annotators paid, and how does that compare with local wages?</source>
        <translation>অ্যানোটেটররা কত পারিশ্রমিক পেয়েছেন, আর স্থানীয় মজুরির তুলনায় তা কেমন?</translation>
    </message>
    <message>
        <source>Consent</source>
        <translation>সম্মতি</translation>
    </message>
    <message>
        <source>What did the annotators, and the posts&apos; authors, agree to?</source>
        <translation>অ্যানোটেটর ও পোস্টের লেখকেরা কীসে সম্মতি দিয়েছেন?</translation>
    </message>
    <message>
        <source>Ethics</source>
        <translation>নৈতিকতা</translation>
    </message>
    <message>
        <source>Who reviewed the study, and how were annotators and authors protected from harm?</source>
        <translation>গবেষণাটি কে পর্যালোচনা করেছেন, আর অ্যানোটেটর ও লেখকদের কীভাবে ক্ষতি থেকে রক্ষা করা হয়েছে?</translation>
    </message>
    <message>
        <source>The data statement has no field called “%1”.</source>
        <translation>ডেটা বিবৃতিতে “%1” নামে কোনো ঘর নেই।</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>বিষয়</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>বিবৃতি</translation>
    </message>
    <message>
        <source>Not stated.</source>
        <translation>উল্লেখ নেই।</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>নাম</translation>
    </message>
    <message>
        <source>Role and groups</source>
        <translation>ভূমিকা ও গ্রুপ</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>উত্তর</translation>
    </message>
    <message>
        <source>Blind</source>
        <translation>ব্লাইন্ড</translation>
    </message>
    <message>
        <source>Median seconds</source>
        <translation>মধ্যমা সেকেন্ড</translation>
    </message>
    <message>
        <source>Matches gold</source>
        <translation>গোল্ডের সঙ্গে মিল</translation>
    </message>
    <message>
        <source>Took suggestion</source>
        <translation>পরামর্শ গ্রহণ</translation>
    </message>
    <message>
        <source>Checks right</source>
        <translation>যাচাইয়ে সঠিক</translation>
    </message>
    <message>
        <source>For “%1”. A blind answer was given with no suggestion and no other answer in view. Each person is compared with the ruling, or with the gold of the others&apos; votes.</source>
        <translation>“%1”-এর জন্য। ব্লাইন্ড উত্তর হলো কোনো পরামর্শ বা অন্য কারও উত্তর না দেখে দেওয়া উত্তর। প্রত্যেককে তুলনা করা হয়েছে রায়ের সঙ্গে, অথবা অন্যদের ভোট থেকে পাওয়া গোল্ডের সঙ্গে।</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>মতৈক্য</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha on blind answers, before any ruling, with 95% intervals from a Bayesian bootstrap over posts. It is nominal for a single choice, uses the MASI distance for a multiple choice, and is ordinal or interval for a scale, where the kappas and Gwet&apos;s coefficient have quadratic weights.</source>
        <translation>কোনো রায়ের আগে ব্লাইন্ড উত্তরের ওপর ক্রিপেনডর্ফের আলফা, পোস্টগুলোর বেইজীয় বুটস্ট্র্যাপ থেকে পাওয়া 95% আস্থা-ব্যবধানসহ। একক বাছাইয়ে এটি নামসূচক, একাধিক বাছাইয়ে MASI দূরত্ব ব্যবহার করে, আর স্কেলে ক্রমসূচক বা ব্যবধানভিত্তিক; স্কেলের ক্ষেত্রে কাপ্পা ও Gwet-এর সহগে দ্বিঘাত ওজন থাকে।</translation>
    </message>
    <message>
        <source>For spans it is unitising alpha over characters, with the posts joined end to end. Shared posts: %1. Between pairs of people: %2.</source>
        <translation>স্প্যানের ক্ষেত্রে এটি অক্ষরভিত্তিক ইউনিটাইজিং আলফা, পোস্টগুলো পরপর জুড়ে হিসাব করা। অভিন্ন পোস্ট: %1। জোড়ায় জোড়ায়: %2।</translation>
    </message>
    <message>
        <source>Shared posts</source>
        <translation>যৌথ পোস্ট</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>আলফা</translation>
    </message>
    <message>
        <source>Raw agreement</source>
        <translation>সরল মতৈক্য</translation>
    </message>
    <message>
        <source>Fleiss&apos;s kappa</source>
        <translation>ফ্লাইসের কাপ্পা</translation>
    </message>
    <message>
        <source>Mean Cohen&apos;s kappa</source>
        <translation>কোহেনের কাপ্পার গড়</translation>
    </message>
    <message>
        <source>Gwet&apos;s AC2</source>
        <translation>Gwet-এর AC2</translation>
    </message>
    <message>
        <source>Gwet&apos;s AC1</source>
        <translation>Gwet-এর AC1</translation>
    </message>
    <message>
        <source>“%1” or not</source>
        <translation>“%1” কি না</translation>
    </message>
    <message>
        <source>Within %1</source>
        <translation>%1-এর মধ্যে</translation>
    </message>
    <message>
        <source>Alpha for “%1”</source>
        <translation>“%1”-এর আলফা</translation>
    </message>
    <message>
        <source>It gives the reasons for the answer to “%1”.</source>
        <translation>এটি “%1”-এর উত্তরের কারণ জানায়।</translation>
    </message>
    <message>
        <source>Data statement</source>
        <translation>ডেটা বিবৃতি</translation>
    </message>
    <message>
        <source>Posts with a gold span</source>
        <translation>গোল্ড স্প্যান থাকা পোস্ট</translation>
    </message>
    <message>
        <source>Alpha over time, by shared post</source>
        <translation>সময়ের সঙ্গে আলফা, যৌথ পোস্ট অনুযায়ী</translation>
    </message>
    <message>
        <source>Language models against the people&apos;s majority</source>
        <translation>ভাষা মডেল বনাম মানুষের সংখ্যাগরিষ্ঠ মত</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa for each pair</source>
        <translation>প্রতি জোড়ার কোহেনের কাপ্পা</translation>
    </message>
    <message>
        <source>Posts where one person gave one label, and another the other</source>
        <translation>যেসব পোস্টে একজন এক লেবেল দিয়েছেন, আরেকজন অন্যটি</translation>
    </message>
    <message>
        <source>Prevalence</source>
        <translation>ব্যাপকতা</translation>
    </message>
    <message>
        <source>Share of all posts by “%1”, with 95% intervals</source>
        <translation>“%1” অনুযায়ী সব পোস্টের মধ্যে হার, 95% আস্থা-ব্যবধানসহ</translation>
    </message>
    <message>
        <source>Share of the labelled posts</source>
        <translation>লেবেল করা পোস্টে হার</translation>
    </message>
    <message>
        <source>The share of the labelled posts is biased by whatever chose them.</source>
        <translation>লেবেল করা পোস্টের হারে সেগুলো বাছাইয়ের পদ্ধতির পক্ষপাত থাকে।</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>মডেল</translation>
    </message>
    <message>
        <source>Provenance</source>
        <translation>উৎস-পরিচয়</translation>
    </message>
    <message>
        <source>Gold where votes differ: %1. %2 A lead&apos;s ruling overrides the votes.</source>
        <translation>ভোটে অমিল হলে গোল্ড: %1। %2 দলপ্রধানের রায় ভোটের ওপরে প্রাধান্য পায়।</translation>
    </message>
    <message>
        <source>Machine labels for “%1”: %2, which no other figure here counts. %3</source>
        <translation>“%1”-এর মেশিন লেবেল: %2, যা এখানকার অন্য কোনো হিসাবে ধরা হয়নি। %3</translation>
    </message>
    <message>
        <source>Imported file</source>
        <translation>ইমপোর্ট করা ফাইল</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>তারিখ</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>পোস্ট</translation>
    </message>
    <message>
        <source>File %1</source>
        <translation>ফাইল %1</translation>
    </message>
    <message>
        <source>Posts left out, since they are not random and share a thread, an author or their words with a test post: %L1</source>
        <translation>দৈব নয় এবং কোনো পরীক্ষার পোস্টের সঙ্গে থ্রেড, লেখক বা লেখা মেলে বলে বাদ দেওয়া পোস্ট: %L1</translation>
    </message>
    <message>
        <source>The test file is a random sample, labelled blind.</source>
        <translation>পরীক্ষার ফাইলটি ব্লাইন্ডভাবে লেবেল করা দৈব নমুনা।</translation>
    </message>
    <message>
        <source>The test file is not a random sample: too few posts were drawn at random and labelled blind. Scores on it do not hold for the corpus. Draw a random audit.</source>
        <translation>পরীক্ষার ফাইলটি দৈব নমুনা নয়: খুব কম পোস্ট দৈবভাবে নিয়ে ব্লাইন্ডভাবে লেবেল করা হয়েছে। এতে পাওয়া স্কোর কর্পাসের ক্ষেত্রে খাটে না। দৈব নিরীক্ষা নিন।</translation>
    </message>
    <message>
        <source>Authors who are in more than one file, since their posts and threads are too many to keep together: %L1 of %L2</source>
        <translation>পোস্ট ও থ্রেড একসঙ্গে রাখার পক্ষে খুব বেশি বলে একাধিক ফাইলে থাকা লেখক: %L2 জনের মধ্যে %L1 জন</translation>
    </message>
    <message>
        <source>No split&apos;s share can be negative, and that for training must be above zero.</source>
        <translation>কোনো ভাগের হার ঋণাত্মক হতে পারে না, আর প্রশিক্ষণের ভাগ শূন্যের বেশি হতে হবে।</translation>
    </message>
    <message>
        <source>The %1 split would be empty, since threads and duplicates must stay together. Label posts from more threads, or give that split a larger share.</source>
        <translation>থ্রেড ও ডুপ্লিকেট একসঙ্গে রাখতে হয় বলে %1 ভাগটি খালি থাকবে। আরও থ্রেডের পোস্ট লেবেল করুন, অথবা ওই ভাগের হার বাড়ান।</translation>
    </message>
    <message>
        <source>All posts</source>
        <translation>সব পোস্ট</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>পর্ব %1</translation>
    </message>
    <message>
        <source>Outside phases</source>
        <translation>পর্বের বাইরে</translation>
    </message>
    <message>
        <source>%L1 to %L2, by %3</source>
        <translation>%L1 থেকে %L2, %3 নাগাদ</translation>
    </message>
    <message>
        <source>%1 (machine)</source>
        <translation>%1 (মেশিন)</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 ও %2</translation>
    </message>
    <message>
        <source>Nobody is in the group “%1”. Put people in groups first.</source>
        <translation>“%1” গ্রুপে কেউ নেই। আগে সদস্যদের গ্রুপে রাখুন।</translation>
    </message>
    <message>
        <source>Nobody is in the group “%1”. The groups are: %2.</source>
        <translation>“%1” গ্রুপে কেউ নেই। গ্রুপগুলো হলো: %2।</translation>
    </message>
    <message>
        <source> or </source>
        <translation> বা </translation>
    </message>
    <message>
        <source>anything else</source>
        <translation>অন্য যেকোনো কিছু</translation>
    </message>
    <message>
        <source>No post has the id “%1”. The ids are in the first column of an export.</source>
        <translation>“%1” আইডির কোনো পোস্ট নেই। আইডিগুলো এক্সপোর্টের প্রথম কলামে থাকে।</translation>
    </message>
    <message>
        <source>The scheme has just changed. Please rule on this post again.</source>
        <translation>স্কিম এইমাত্র বদলেছে। অনুগ্রহ করে এই পোস্টে আবার রায় দিন।</translation>
    </message>
    <message>
        <source>This post is no longer in the project.</source>
        <translation>এই পোস্টটি আর প্রকল্পে নেই।</translation>
    </message>
    <message>
        <source>“%1” takes exactly one label.</source>
        <translation>“%1” ঠিক একটি লেবেল নেয়।</translation>
    </message>
    <message>
        <source>That answer to “%1” does not fit the post, or is too long.</source>
        <translation>“%1”-এর ওই উত্তর পোস্টের সঙ্গে মেলে না, অথবা বেশি লম্বা।</translation>
    </message>
    <message>
        <source>“%1” is not asked of this post, because of its gold answer to an earlier question. Rule on that question too.</source>
        <translation>আগের একটি প্রশ্নের গোল্ড উত্তরের কারণে এই পোস্টে “%1” জিজ্ঞেস করা হয় না। সেই প্রশ্নেও রায় দিন।</translation>
    </message>
    <message>
        <source>The votes on “%1” are tied.</source>
        <translation>“%1”-এ ভোট টাই হয়েছে।</translation>
    </message>
    <message>
        <source>Someone found this post unclear.</source>
        <translation>কেউ একজন এই পোস্টটি অস্পষ্ট মনে করেছেন।</translation>
    </message>
    <message>
        <source>People differ on “%1”.</source>
        <translation>“%1” নিয়ে মতভেদ আছে।</translation>
    </message>
    <message>
        <source>A lead has ruled on “%1”.</source>
        <translation>একজন দলপ্রধান “%1”-এ রায় দিয়েছেন।</translation>
    </message>
    <message>
        <source>A model that never saw this post is %1% sure that “%2” is wrong. It would say “%3”.</source>
        <translation>এই পোস্ট কখনো দেখেনি এমন একটি মডেল %1% নিশ্চিত যে “%2” ভুল। তার মতে উত্তর “%3”।</translation>
    </message>
    <message>
        <source>A post much like this one has another answer to “%1”.</source>
        <translation>প্রায় একই রকম একটি পোস্টে “%1”-এর উত্তর অন্য।</translation>
    </message>
    <message>
        <source>All open disputes</source>
        <translation>সব অমীমাংসিত বিরোধ</translation>
    </message>
    <message>
        <source>Ties, disagreements and posts that someone found unclear come here.</source>
        <translation>টাই, মতভেদ এবং কারও কাছে অস্পষ্ট লাগা পোস্ট এখানে আসে।</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>টাই</translation>
    </message>
    <message>
        <source>Every post with votes has a gold answer.</source>
        <translation>ভোট থাকা প্রতিটি পোস্টের গোল্ড উত্তর আছে।</translation>
    </message>
    <message>
        <source>Labels that may be wrong</source>
        <translation>যেসব লেবেল ভুল হতে পারে</translation>
    </message>
    <message>
        <source>The model finds no label that looks wrong. It needs a few dozen of each kind to tell.</source>
        <translation>ভুল মনে হয় এমন লেবেল মডেল পায়নি। বুঝতে হলে প্রতি ধরনের কয়েক ডজন লাগে।</translation>
    </message>
    <message>
        <source>Unclear posts</source>
        <translation>অস্পষ্ট পোস্ট</translation>
    </message>
    <message>
        <source>Posts that someone marks as unclear come here.</source>
        <translation>কেউ কোনো পোস্ট অস্পষ্ট বলে চিহ্নিত করলে তা এখানে আসে।</translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation>মতভেদ</translation>
    </message>
    <message>
        <source>Posts where someone was outvoted come here.</source>
        <translation>যেসব পোস্টে কেউ ভোটে হেরেছেন সেগুলো এখানে আসে।</translation>
    </message>
    <message>
        <source>Rulings so far</source>
        <translation>এ পর্যন্ত দেওয়া রায়</translation>
    </message>
    <message>
        <source>Once you have ruled on posts, you can look them over here.</source>
        <translation>পোস্টে রায় দেওয়ার পর সেগুলো এখানে আবার দেখতে পারবেন।</translation>
    </message>
    <message>
        <source>Near-duplicates labelled differently</source>
        <translation>ভিন্ন লেবেলের প্রায়-ডুপ্লিকেট</translation>
    </message>
    <message>
        <source>All labelled posts that are much alike have the same answers.</source>
        <translation>প্রায় একই রকম সব লেবেল করা পোস্টের উত্তর এক।</translation>
    </message>
    <message>
        <source>There is no review queue called “%1”.</source>
        <translation>“%1” নামে কোনো পর্যালোচনার কিউ নেই।</translation>
    </message>
    <message>
        <source>Only a post with a ruling can be an example. Rule on it first.</source>
        <translation>শুধু রায় দেওয়া পোস্টই উদাহরণ হতে পারে। আগে এতে রায় দিন।</translation>
    </message>
    <message>
        <source>That person is not a member of this project.</source>
        <translation>তিনি এই প্রকল্পের সদস্য নন।</translation>
    </message>
    <message>
        <source>Nobody in this project is called “%1”. Its members are: %2.</source>
        <translation>এই প্রকল্পে “%1” নামে কেউ নেই। সদস্যরা হলেন: %2।</translation>
    </message>
    <message>
        <source>A project needs a lead. Name another one first.</source>
        <translation>প্রকল্পে একজন দলপ্রধান থাকতেই হবে। আগে অন্য কাউকে দলপ্রধান করুন।</translation>
    </message>
    <message>
        <source>No post has the id “%1”.</source>
        <translation>“%1” আইডির কোনো পোস্ট নেই।</translation>
    </message>
    <message>
        <source>No post has the author “%1”. Spell the name as the Posts page shows it.</source>
        <translation>কোনো পোস্টের লেখক “%1” নন। পোস্ট পাতায় যেভাবে দেখায় সেভাবে নামটি লিখুন।</translation>
    </message>
    <message>
        <source>Other posts that repeat the words. Erase them by these ids.</source>
        <translation>অন্য যেসব পোস্টে একই কথা আছে। এই আইডিগুলো দিয়ে সেগুলো মুছুন।</translation>
    </message>
    <message>
        <source>Notes that repeat the words, on other posts. Erase those posts by these ids.</source>
        <translation>অন্য পোস্টের যেসব নোটে একই কথা আছে। এই আইডিগুলো দিয়ে ওই পোস্টগুলো মুছুন।</translation>
    </message>
    <message>
        <source>The language model&apos;s prompt</source>
        <translation>ভাষা মডেলের প্রম্পট</translation>
    </message>
    <message>
        <source>Guidelines into which the words were typed. Their earlier versions stay in the history.</source>
        <translation>যেসব নির্দেশিকায় কথাগুলো লেখা হয়েছিল। সেগুলোর আগের সংস্করণ ইতিহাসে থেকে যায়।</translation>
    </message>
    <message>
        <source>Name a post or an author to erase.</source>
        <translation>কোন পোস্ট বা কোন লেখকের পোস্ট মুছে ফেলতে হবে তা জানান।</translation>
    </message>
    <message>
        <source>Posts known only from titles, retweets, undone imports or borrowed corpora: %L1.</source>
        <translation>শুধু শিরোনাম, রিটুইট, আনডু করা ইমপোর্ট বা ধার করা কর্পাস থেকে জানা পোস্ট: %L1।</translation>
    </message>
    <message>
        <source>Context posts: %L1.</source>
        <translation>প্রসঙ্গ পোস্ট: %L1।</translation>
    </message>
    <message>
        <source>Borrowed texts: %L1.</source>
        <translation>ধার করা লেখা: %L1।</translation>
    </message>
    <message>
        <source>Not found: %1. Check the spelling. If it came with an import that was undone, this clears whatever is left of it.</source>
        <translation>পাওয়া যায়নি: %1। বানান দেখুন। এটি আনডু করা কোনো ইমপোর্টে এসে থাকলে, এতে তার অবশিষ্ট সব মুছে যায়।</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>এবং আরও %L1টি</translation>
    </message>
    <message>
        <source>The posts are erased from the project, but traces of them remain until Crivo next opens it and can finish the work. %1</source>
        <translation>পোস্টগুলো প্রকল্প থেকে মুছে ফেলা হয়েছে, তবে Crivo পরের বার এটি খুলে কাজ শেষ না করা পর্যন্ত সেগুলোর চিহ্ন থেকে যাবে। %1</translation>
    </message>
    <message>
        <source>The import of %1 has already been undone.</source>
        <translation>%1-এর ইমপোর্ট আগেই আনডু করা হয়েছে।</translation>
    </message>
    <message>
        <source>The import was not undone, because the team&apos;s labels for its posts may be waiting. %1</source>
        <translation>ইমপোর্টটি আনডু করা হয়নি, কারণ এর পোস্টে দলের দেওয়া লেবেল অপেক্ষায় থাকতে পারে। %1</translation>
    </message>
    <message>
        <source>Posts of %1 that have since been labelled or noted: %2. Undoing the import would take that work with them.</source>
        <translation>%1-এর যেসব পোস্টে পরে লেবেল বা নোট দেওয়া হয়েছে: %2। ইমপোর্ট আনডু করলে সেই কাজও চলে যাবে।</translation>
    </message>
    <message>
        <source>%1 is already open in another window, or is being served. Close that first.</source>
        <translation>%1 আগে থেকেই অন্য উইন্ডোতে খোলা, অথবা সার্ভ করা হচ্ছে। আগে সেটি বন্ধ করুন।</translation>
    </message>
    <message>
        <source>%1 is open on the computer “%2”. Give each person a copy of their own, from the Team page. If it is not open there, delete %3.</source>
        <translation>%1 “%2” কম্পিউটারে খোলা আছে। দল পাতা থেকে প্রত্যেককে নিজস্ব কপি দিন। সেখানে খোলা না থাকলে %3 মুছে দিন।</translation>
    </message>
    <message>
        <source>“%1” has answers, so it cannot be removed. Retire it instead.</source>
        <translation>“%1”-এ উত্তর আছে, তাই এটি সরানো যাবে না। বরং নিষ্ক্রিয় করুন।</translation>
    </message>
    <message>
        <source>“%1” has answers, so its kind must stay “%2”. Retire it, and add another question.</source>
        <translation>“%1”-এ উত্তর আছে, তাই এর ধরন “%2”-ই রাখতে হবে। এটি নিষ্ক্রিয় করে অন্য প্রশ্ন যোগ করুন।</translation>
    </message>
    <message>
        <source>The label “%1” is in use, so it cannot be removed. Retire it, or merge it into another.</source>
        <translation>“%1” লেবেলটি ব্যবহৃত হচ্ছে, তাই সরানো যাবে না। এটি নিষ্ক্রিয় করুন, অথবা অন্যটির সঙ্গে একীভূত করুন।</translation>
    </message>
    <message>
        <source>“%1” has answers with several labels or none, so it must stay a multiple choice.</source>
        <translation>“%1”-এর কিছু উত্তরে একাধিক লেবেল আছে বা একটিও নেই, তাই এটিকে একাধিক বাছাই রাখতেই হবে।</translation>
    </message>
    <message>
        <source>The posts have no column “%1”. Choose from: %2.</source>
        <translation>পোস্টগুলোতে “%1” নামে কলাম নেই। এগুলো থেকে বাছুন: %2।</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(নেই)</translation>
    </message>
    <message>
        <source>The column “%1” has %2 different values. Choose one with at most %3.</source>
        <translation>“%1” কলামে %2টি ভিন্ন মান আছে। সর্বোচ্চ %3টি মান আছে এমন কলাম বাছুন।</translation>
    </message>
    <message>
        <source>The posts have just changed, and are still being read. Try again in a moment.</source>
        <translation>পোস্টগুলো এইমাত্র বদলেছে এবং এখনো পড়া হচ্ছে। একটু পরে আবার চেষ্টা করুন।</translation>
    </message>
    <message>
        <source>There is no lexicon “%1”. Import one first.</source>
        <translation>“%1” নামে কোনো শব্দতালিকা নেই। আগে একটি ইমপোর্ট করুন।</translation>
    </message>
    <message>
        <source>There is no lexicon “%1”. Choose from: %2.</source>
        <translation>“%1” নামে কোনো শব্দতালিকা নেই। এগুলো থেকে বাছুন: %2।</translation>
    </message>
    <message>
        <source>A lexicon needs a name.</source>
        <translation>শব্দতালিকার একটি নাম লাগবে।</translation>
    </message>
    <message>
        <source>“%1” cannot be a term. Use words, hashtags or emoji, with no mention or link.</source>
        <translation>“%1” তালিকায় রাখা যাবে না। মেনশন বা লিংক ছাড়া শব্দ, হ্যাশট্যাগ বা ইমোজি ব্যবহার করুন।</translation>
    </message>
    <message>
        <source>Terms read: %L1</source>
        <translation>পড়া শব্দ: %L1</translation>
    </message>
    <message>
        <source>Terms read from the column “%2”: %L1</source>
        <translation>“%2” কলাম থেকে পড়া শব্দ: %L1</translation>
    </message>
    <message>
        <source>Skipped, terms that can match nothing, such as mentions and links: %L1 (%2)</source>
        <translation>এড়ানো হয়েছে, মেনশন ও লিংকের মতো যেসব শব্দ কিছুর সঙ্গে মিলতে পারে না: %L1 (%2)</translation>
    </message>
    <message>
        <source>%1 has no terms. Put one on each line, or in a column called “term”.</source>
        <translation>%1-এ কোনো শব্দ নেই। প্রতি লাইনে একটি করে, অথবা “term” নামের কলামে শব্দগুলো রাখুন।</translation>
    </message>
    <message>
        <source>“%1” is not a date. Write it as in 2026-01-31, 2026-01 or 2026.</source>
        <translation>“%1” কোনো তারিখ নয়। 2026-01-31, 2026-01 বা 2026 আকারে লিখুন।</translation>
    </message>
    <message>
        <source>has no term of %1</source>
        <translation>%1-এর কোনো শব্দ নেই</translation>
    </message>
    <message>
        <source>has a term of %1</source>
        <translation>%1-এর কোনো শব্দ আছে</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 হলো %2</translation>
    </message>
    <message>
        <source>dated from %1 to %2</source>
        <translation>তারিখ %1 থেকে %2</translation>
    </message>
    <message>
        <source>dated %1 or later</source>
        <translation>তারিখ %1 বা পরে</translation>
    </message>
    <message>
        <source>dated %1 or earlier</source>
        <translation>তারিখ %1 বা আগে</translation>
    </message>
    <message>
        <source>The lexicon “%1” has no terms.</source>
        <translation>“%1” শব্দতালিকায় কোনো শব্দ নেই।</translation>
    </message>
    <message>
        <source>The lexicon “%1” has no terms in the category “%2”.</source>
        <translation>“%1” শব্দতালিকার “%2” শ্রেণিতে কোনো শব্দ নেই।</translation>
    </message>
    <message>
        <source>Add some, or take that condition out of the pool.</source>
        <translation>কিছু শব্দ যোগ করুন, অথবা পুল থেকে শর্তটি বাদ দিন।</translation>
    </message>
    <message>
        <source>The pool has %L1 of the %L2 posts. Labelled: %L3. Of those, with %5: %L4.</source>
        <translation>%L2টি পোস্টের %L1টি পুলে আছে। লেবেল করা: %L3। তার মধ্যে %5 আছে: %L4।</translation>
    </message>
    <message>
        <source>It has no exact or near copies.</source>
        <translation>এতে কোনো হুবহু বা কাছাকাছি কপি নেই।</translation>
    </message>
    <message>
        <source>Groups of exact or near copies: %L2, with %L1 posts in all. A strategy takes one of each group.</source>
        <translation>হুবহু বা কাছাকাছি কপির গুচ্ছ: %L2, তাতে মোট %L1টি পোস্ট। কৌশল প্রতি গুচ্ছ থেকে একটি নেয়।</translation>
    </message>
    <message>
        <source>Give the team&apos;s folder, a bundle, or the address of its server.</source>
        <translation>দলের ফোল্ডার, একটি বান্ডল, অথবা দলের সার্ভারের ঠিকানা দিন।</translation>
    </message>
    <message>
        <source>%1 is a project. Copies sync through a folder, a bundle or a server: sync each with the same one.</source>
        <translation>%1 একটি প্রকল্প। কপিগুলো ফোল্ডার, বান্ডল বা সার্ভারের মাধ্যমে সিঙ্ক হয়: প্রতিটিকে একই জায়গার সঙ্গে সিঙ্ক করুন।</translation>
    </message>
    <message>
        <source>Only a server has a certificate, and %1 is not one.</source>
        <translation>শুধু সার্ভারেরই সার্টিফিকেট থাকে, আর %1 সার্ভার নয়।</translation>
    </message>
    <message>
        <source>Could not read the certificate %1. Check the path.</source>
        <translation>%1 সার্টিফিকেটটি পড়া যায়নি। পাথটি দেখুন।</translation>
    </message>
    <message>
        <source>%1 is damaged: it does not say which project it is.</source>
        <translation>%1 ক্ষতিগ্রস্ত: এটি কোন প্রকল্প তা এতে লেখা নেই।</translation>
    </message>
    <message>
        <source>Give the address of a server, as postgresql://admin@host/database. A folder needs no preparing.</source>
        <translation>সার্ভারের ঠিকানা দিন, যেমন postgresql://admin@host/database। ফোল্ডারের জন্য কোনো প্রস্তুতি লাগে না।</translation>
    </message>
    <message>
        <source>%1, line %2: write role:password, for a role that is being admitted.</source>
        <translation>%1, লাইন %2: যে ভূমিকাকে প্রবেশাধিকার দেওয়া হচ্ছে তার জন্য ভূমিকা:পাসওয়ার্ড লিখুন।</translation>
    </message>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>%1 পড়া যায়নি: %2।</translation>
    </message>
    <message>
        <source>There is no study called “%1”.</source>
        <translation>“%1” নামে কোনো সমীক্ষা নেই।</translation>
    </message>
    <message>
        <source>It belongs to another project.</source>
        <translation>এটি অন্য প্রকল্পের।</translation>
    </message>
    <message>
        <source>Could not set the team&apos;s changes aside in %1: %2. Free some space there.</source>
        <translation>দলের পরিবর্তনগুলো %1-এ সরিয়ে রাখা যায়নি: %2। সেখানে কিছু জায়গা খালি করুন।</translation>
    </message>
    <message>
        <source>Change %1 of the device %2 is not valid, so it and that device&apos;s later ones were left out.</source>
        <translation>%2 ডিভাইসের %1 নম্বর পরিবর্তনটি বৈধ নয়, তাই সেটি এবং ওই ডিভাইসের পরের পরিবর্তনগুলো বাদ গেছে।</translation>
    </message>
    <message>
        <source>Some changes were made by a newer Crivo. Update Crivo to receive them.</source>
        <translation>কিছু পরিবর্তন নতুনতর Crivo দিয়ে করা। সেগুলো পেতে Crivo আপডেট করুন।</translation>
    </message>
    <message>
        <source>Some answers to “%1” do not fit a change to the scheme. They are kept, and show again after a lead has synced.</source>
        <translation>“%1”-এর কিছু উত্তর স্কিমের একটি পরিবর্তনের সঙ্গে মেলে না। সেগুলো রাখা আছে, দলপ্রধান সিঙ্ক করলে আবার দেখা যাবে।</translation>
    </message>
    <message>
        <source>Two leads revised the scheme at the same time, and only the later revision stands. %1</source>
        <translation>দুজন দলপ্রধান একই সময়ে স্কিম সংশোধন করেছেন, শুধু পরের সংশোধনটি বহাল আছে। %1</translation>
    </message>
    <message>
        <source>Two leads changed the same lines of the codebook. Choose between them in its editor.</source>
        <translation>দুজন দলপ্রধান কোডবুকের একই লাইন বদলেছেন। এর এডিটরে গিয়ে একটি বেছে নিন।</translation>
    </message>
    <message>
        <source>A change to “%1” would have hidden answers that were given meanwhile, so it was partly taken back. Check the scheme.</source>
        <translation>“%1”-এর একটি পরিবর্তনে এর মধ্যে দেওয়া উত্তর আড়াল হয়ে যেত, তাই তা আংশিক ফিরিয়ে নেওয়া হয়েছে। স্কিমটি দেখুন।</translation>
    </message>
    <message>
        <source>The server&apos;s tables are damaged. Prepare a new database with “crivo host”.</source>
        <translation>সার্ভারের টেবিলগুলো ক্ষতিগ্রস্ত। “crivo host” দিয়ে নতুন ডেটাবেস প্রস্তুত করুন।</translation>
    </message>
    <message>
        <source>The server takes only your own work, and refused changes in other people&apos;s names (%L1). They stay in this copy. The database&apos;s owner can add them by running “crivo host” on it.</source>
        <translation>সার্ভার শুধু আপনার নিজের কাজ নেয়, তাই অন্যদের নামে করা পরিবর্তন ফিরিয়ে দিয়েছে (%L1)। সেগুলো এই কপিতে থাকছে। ডেটাবেসের মালিক এই কপির ওপর “crivo host” চালিয়ে সেগুলো যোগ করতে পারেন।</translation>
    </message>
    <message>
        <source>The server refused changes that only a lead may make (%L1). They stay in this copy, and are sent once you are made a lead. Your own labels are still sent.</source>
        <translation>শুধু দলপ্রধান করতে পারেন এমন পরিবর্তন সার্ভার ফিরিয়ে দিয়েছে (%L1)। সেগুলো এই কপিতে থাকবে, আর আপনি দলপ্রধান হলে পাঠানো হবে। আপনার নিজের লেবেল ঠিকই পাঠানো হচ্ছে।</translation>
    </message>
    <message>
        <source>Keep your copy outside the shared folder %1. A project file that is shared while in use gets damaged.</source>
        <translation>আপনার কপি শেয়ার করা ফোল্ডার %1-এর বাইরে রাখুন। ব্যবহারের সময় শেয়ার করা হলে প্রকল্প ফাইল ক্ষতিগ্রস্ত হয়।</translation>
    </message>
    <message>
        <source>%1 does not have this project. Check the path, and that its drive is connected.</source>
        <translation>%1-এ এই প্রকল্পটি নেই। পাথ ঠিক আছে কি না এবং ড্রাইভটি সংযুক্ত কি না দেখুন।</translation>
    </message>
    <message>
        <source>%1 holds another project. Choose an empty folder for this one, or join that one.</source>
        <translation>%1-এ অন্য একটি প্রকল্প আছে। এটির জন্য খালি ফোল্ডার বাছুন, অথবা ওই প্রকল্পে যোগ দিন।</translation>
    </message>
    <message>
        <source>%1 holds no project. Check the path, and that a lead has synced with it.</source>
        <translation>%1-এ কোনো প্রকল্প নেই। পাথ ঠিক আছে কি না এবং কোনো দলপ্রধান এর সঙ্গে সিঙ্ক করেছেন কি না দেখুন।</translation>
    </message>
    <message>
        <source>%1 holds several projects. Choose the folder of one of them, inside it.</source>
        <translation>%1-এ একাধিক প্রকল্প আছে। এর ভেতরে যেকোনো একটির ফোল্ডার বাছুন।</translation>
    </message>
    <message>
        <source>Give your name, as the team knows it.</source>
        <translation>দল আপনাকে যে নামে চেনে, সেই নাম দিন।</translation>
    </message>
    <message>
        <source>The project&apos;s files have not all arrived in %1. Try again when they have.</source>
        <translation>প্রকল্পের সব ফাইল এখনো %1-এ পৌঁছায়নি। পৌঁছালে আবার চেষ্টা করুন।</translation>
    </message>
    <message>
        <source>Made a new bundle, %1.</source>
        <translation>নতুন বান্ডল তৈরি হয়েছে: %1।</translation>
    </message>
    <message>
        <source>%1 does not have this project. This copy syncs with %2. Check the path.</source>
        <translation>%1-এ এই প্রকল্প নেই। এই কপি %2-এর সঙ্গে সিঙ্ক হয়। পাথটি দেখুন।</translation>
    </message>
    <message>
        <source>Started sharing in %1. Others join by naming that folder.</source>
        <translation>%1-এ শেয়ার করা শুরু হয়েছে। অন্যরা ওই ফোল্ডারের নাম দিয়ে যোগ দেবেন।</translation>
    </message>
    <message>
        <source>This copy now syncs with %1, and no longer with %2.</source>
        <translation>এই কপি এখন %1-এর সঙ্গে সিঙ্ক হয়, %2-এর সঙ্গে আর নয়।</translation>
    </message>
    <message>
        <source>The server knows this account as “%1”. Leave the name out, or use your own account.</source>
        <translation>সার্ভার এই অ্যাকাউন্টকে “%1” নামে চেনে। নামটি বাদ দিন, অথবা নিজের অ্যাকাউন্ট ব্যবহার করুন।</translation>
    </message>
    <message>
        <source>Two copies joined as “%1”, each unaware of the other. If they are two people, one must claim their copy under another name, or they will replace each other&apos;s labels.</source>
        <translation>দুটি কপি একে অন্যের কথা না জেনে “%1” নামে যোগ দিয়েছে। তাঁরা দুজন আলাদা মানুষ হলে একজনকে অন্য নামে নিজের কপি দাবি করতে হবে, নইলে একজনের লেবেল অন্যজনেরটি প্রতিস্থাপন করবে।</translation>
    </message>
    <message>
        <source>“%1” and “%2” were imported in different copies, and give the same ids to different texts (%3, such as “%4”). The texts of “%2” and their labels are set aside. Undo one of the imports, and import it again with a prefix for its ids.</source>
        <translation>“%1” ও “%2” আলাদা কপিতে ইমপোর্ট হয়েছে, এবং ভিন্ন টেক্সটে একই আইডি দিয়েছে (%3টি, যেমন “%4”)। “%2”-এর টেক্সট ও সেগুলোর লেবেল সরিয়ে রাখা হয়েছে। যেকোনো একটি ইমপোর্ট আনডু করুন, তারপর আইডিতে প্রিফিক্স দিয়ে আবার ইমপোর্ট করুন।</translation>
    </message>
    <message>
        <source>Nothing was new.</source>
        <translation>নতুন কিছু ছিল না।</translation>
    </message>
    <message>
        <source>Changes received: %L1. Changes sent: %L2.</source>
        <translation>পাওয়া পরিবর্তন: %L1। পাঠানো পরিবর্তন: %L2।</translation>
    </message>
    <message>
        <source>More are still on their way.</source>
        <translation>আরও কিছু এখনো আসছে।</translation>
    </message>
    <message>
        <source>Your copy is ready. The others will see that you have joined when they next sync.</source>
        <translation>আপনার কপি তৈরি। অন্যরা পরেরবার সিঙ্ক করলে দেখবেন যে আপনি যোগ দিয়েছেন।</translation>
    </message>
    <message>
        <source>Your copy is ready, but its first sync failed. %1</source>
        <translation>আপনার কপি প্রস্তুত, কিন্তু এর প্রথম সিঙ্ক ব্যর্থ হয়েছে। %1</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>দলপ্রধান</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>অ্যানোটেটর</translation>
    </message>
    <message>
        <source>%1, not in gold or training</source>
        <translation>%1, গোল্ড ও প্রশিক্ষণের বাইরে</translation>
    </message>
    <message>
        <source>%1, not in training</source>
        <translation>%1, প্রশিক্ষণের বাইরে</translation>
    </message>
    <message>
        <source>%1, not in gold</source>
        <translation>%1, গোল্ডের বাইরে</translation>
    </message>
    <message>
        <source>Something that a lead stored in this project is damaged. Restore a backup.</source>
        <translation>এই প্রকল্পে কোনো দলপ্রধানের সংরক্ষণ করা কিছু একটা ক্ষতিগ্রস্ত হয়েছে। ব্যাকআপ থেকে পুনরুদ্ধার করুন।</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>নাম খালি রাখা যাবে না।</translation>
    </message>
    <message>
        <source>There is already a “%1”. If they are the same person, merge them.</source>
        <translation>“%1” নামে একজন আগে থেকেই আছেন। একই ব্যক্তি হলে নাম দুটি একীভূত করুন।</translation>
    </message>
    <message>
        <source>Those names are already the same person.</source>
        <translation>এই নামগুলো আগে থেকেই একই ব্যক্তির।</translation>
    </message>
    <message>
        <source>“%1” has not been merged into anyone.</source>
        <translation>“%1”-কে কারও সঙ্গে একীভূত করা হয়নি।</translation>
    </message>
    <message>
        <source>The audit share must lie between 0 and 1, and the overlap must be at least 1.</source>
        <translation>নিরীক্ষার হার 0 আর 1-এর মধ্যে, এবং ওভারল্যাপ অন্তত 1 হতে হবে।</translation>
    </message>
    <message>
        <source>A project&apos;s name can have at most %1 characters.</source>
        <translation>প্রকল্পের নামে সর্বোচ্চ %1টি অক্ষর থাকতে পারে।</translation>
    </message>
    <message>
        <source>none</source>
        <translation>কিছুই না</translation>
    </message>
    <message>
        <source>Learn fastest</source>
        <translation>দ্রুততম শেখা</translation>
    </message>
    <message>
        <source>Varied posts that the model is least sure of.</source>
        <translation>নানা ধরনের পোস্ট, যেগুলো নিয়ে মডেল সবচেয়ে অনিশ্চিত।</translation>
    </message>
    <message>
        <source>Find rare labels</source>
        <translation>বিরল লেবেল খোঁজা</translation>
    </message>
    <message>
        <source>The posts most likely to have a label that the scheme asks to find.</source>
        <translation>স্কিম যে লেবেল খুঁজতে বলে, তা থাকার সম্ভাবনা যেসব পোস্টে সবচেয়ে বেশি।</translation>
    </message>
    <message>
        <source>Random posts with no suggestions. They give figures that hold for the whole corpus.</source>
        <translation>পরামর্শ ছাড়া দৈব পোস্ট। এগুলো থেকে পাওয়া হিসাব পুরো কর্পাসে খাটে।</translation>
    </message>
    <message>
        <source>Audit at random</source>
        <translation>দৈব নিরীক্ষা</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>দৈবচয়ন</translation>
    </message>
    <message>
        <source>Every post has the same chance. It needs no model.</source>
        <translation>প্রতিটি পোস্টের সুযোগ সমান। এতে মডেল লাগে না।</translation>
    </message>
    <message>
        <source>Proportional to the score</source>
        <translation>স্কোরের সমানুপাতে</translation>
    </message>
    <message>
        <source>The higher the model scores a post, the more likely it is to be drawn.</source>
        <translation>মডেল কোনো পোস্টকে যত বেশি স্কোর দেয়, সেটি নেওয়ার সম্ভাবনা তত বেশি।</translation>
    </message>
    <message>
        <source>Half from above a score threshold, and half from below it.</source>
        <translation>অর্ধেক স্কোরের থ্রেশহোল্ডের ওপর থেকে, অর্ধেক নিচ থেকে।</translation>
    </message>
    <message>
        <source>More posts from the authors and threads where the label to find has come up.</source>
        <translation>যেসব লেখক ও থ্রেডে উদ্দিষ্ট লেবেল পাওয়া গেছে, সেখান থেকে আরও পোস্ট।</translation>
    </message>
    <message>
        <source>Even across bands</source>
        <translation>সব ব্যান্ডে সমান</translation>
    </message>
    <message>
        <source>As many posts from each tenth of the range of probabilities.</source>
        <translation>সম্ভাবনার পরিসরের প্রতি দশমাংশ থেকে সমানসংখ্যক পোস্ট।</translation>
    </message>
    <message>
        <source>High and low</source>
        <translation>উচ্চ ও নিম্ন</translation>
    </message>
    <message>
        <source>Top scores</source>
        <translation>সর্বোচ্চ স্কোর</translation>
    </message>
    <message>
        <source>Uncertain and varied</source>
        <translation>অনিশ্চিত ও বৈচিত্র্যময়</translation>
    </message>
    <message>
        <source>Ensemble disagreement</source>
        <translation>এনসেম্বলের মতভেদ</translation>
    </message>
    <message>
        <source>The posts on which the members of the ensemble differ most.</source>
        <translation>যেসব পোস্ট নিয়ে এনসেম্বলের সদস্যদের মতভেদ সবচেয়ে বেশি।</translation>
    </message>
    <message>
        <source>Same authors and threads</source>
        <translation>একই লেখক ও থ্রেড</translation>
    </message>
    <message>
        <source>There is no strategy “%1”. Choose from: %2.</source>
        <translation>“%1” নামে কোনো কৌশল নেই। এগুলো থেকে বাছুন: %2।</translation>
    </message>
    <message>
        <source>“%1” takes free text, so it cannot have labels.</source>
        <translation>“%1” মুক্ত লেখা নেয়, তাই এতে লেবেল থাকতে পারে না।</translation>
    </message>
    <message>
        <source>“%1” needs more labels to choose from.</source>
        <translation>“%1”-এ বাছার মতো আরও লেবেল লাগবে।</translation>
    </message>
    <message>
        <source>A label of “%1” has no name.</source>
        <translation>“%1”-এর একটি লেবেলের নাম নেই।</translation>
    </message>
    <message>
        <source>“%1” has two labels named “%2”. Rename or merge them.</source>
        <translation>“%1”-এ “%2” নামে দুটি লেবেল আছে। নাম বদলান, অথবা একীভূত করুন।</translation>
    </message>
    <message>
        <source>“%1” is an interval scale, so its labels must be rising numbers. “%2” is not.</source>
        <translation>“%1” একটি ব্যবধান স্কেল, তাই এর লেবেলগুলো ঊর্ধ্বক্রমের সংখ্যা হতে হবে। “%2” তা নয়।</translation>
    </message>
    <message>
        <source>“%1” can depend only on labels of a dimension that comes before it.</source>
        <translation>“%1” শুধু তার আগের কোনো মাত্রার লেবেলের ওপরই নির্ভর করতে পারে।</translation>
    </message>
    <message>
        <source>“%1” depends on “%2”, which is retired, so it would never be asked.</source>
        <translation>“%1” নির্ভর করে “%2”-এর ওপর, যা নিষ্ক্রিয়। তাই এটি কখনো জিজ্ঞাসা করা হবে না।</translation>
    </message>
    <message>
        <source>“%1” cannot explain that dimension. Only marked words can explain an answer, and only a choice of labels can be explained.</source>
        <translation>“%1” ওই মাত্রা ব্যাখ্যা করতে পারে না। শুধু চিহ্নিত শব্দই উত্তর ব্যাখ্যা করতে পারে, আর শুধু লেবেল বাছাইকেই ব্যাখ্যা করা যায়।</translation>
    </message>
    <message>
        <source>A scheme needs at least one dimension to ask about.</source>
        <translation>স্কিমে জিজ্ঞাসা করার মতো অন্তত একটি মাত্রা লাগে।</translation>
    </message>
    <message>
        <source>A dimension cannot be named “%1”. Each needs a name of its own, other than “id” and “text”, and without “:” or “=”.</source>
        <translation>মাত্রার নাম “%1” হতে পারে না। প্রতিটির আলাদা নাম লাগে, যা “id” বা “text” নয় এবং যাতে “:” বা “=” নেই।</translation>
    </message>
    <message>
        <source>“%1” cannot have the key “%2”. Each label needs a digit or a letter of its own, and S and U are kept for skip and unclear.</source>
        <translation>“%1”-এর কী “%2” হতে পারে না। প্রতিটি লেবেলের নিজস্ব একটি অঙ্ক বা অক্ষর লাগে, আর S ও U রাখা আছে “এড়ান” ও “অস্পষ্ট”-এর জন্য।</translation>
    </message>
    <message>
        <source>A label cannot be merged into itself.</source>
        <translation>কোনো লেবেলকে তার নিজের সঙ্গে একীভূত করা যায় না।</translation>
    </message>
    <message>
        <source>“%1” is the only label to find. Mark another label to find in its place, and then merge.</source>
        <translation>“%1” একমাত্র উদ্দিষ্ট লেবেল। এর জায়গায় অন্য লেবেলকে উদ্দিষ্ট করুন, তারপর একীভূত করুন।</translation>
    </message>
    <message>
        <source>“%1” is not a label of “%2”, which has: %3.</source>
        <translation>“%2”-এ “%1” নামে কোনো লেবেল নেই। আছে: %3।</translation>
    </message>
    <message>
        <source>The scheme has no dimension “%1”. It has: %2.</source>
        <translation>স্কিমে “%1” নামে কোনো মাত্রা নেই। আছে: %2।</translation>
    </message>
    <message>
        <source>Expected an object with a “name”, but found %1.</source>
        <translation>“name” আছে এমন অবজেক্ট থাকার কথা, কিন্তু পাওয়া গেছে %1।</translation>
    </message>
    <message>
        <source>“%1” is not a field of a scheme. The fields here are: %2.</source>
        <translation>“%1” স্কিমের কোনো ফিল্ড নয়। এখানকার ফিল্ডগুলো হলো: %2।</translation>
    </message>
    <message>
        <source>“%1” is not a kind of dimension. Use one of: %2.</source>
        <translation>“%1” মাত্রার কোনো ধরন নয়। এগুলোর একটি ব্যবহার করুন: %2।</translation>
    </message>
    <message>
        <source>This is not a valid scheme: %1.</source>
        <translation>এটি বৈধ স্কিম নয়: %1।</translation>
    </message>
    <message>
        <source>“%1” is neither a scheme file that can be read nor a built-in scheme. Those are: %2.</source>
        <translation>“%1” পড়া যায় এমন স্কিম ফাইল নয়, বিল্ট-ইন স্কিমও নয়। বিল্ট-ইন স্কিমগুলো হলো: %2।</translation>
    </message>
    <message>
        <source>Its encoding is not UTF-8. Save it as UTF-8.</source>
        <translation>এর এনকোডিং UTF-8 নয়। UTF-8 হিসেবে সংরক্ষণ করুন।</translation>
    </message>
    <message>
        <source> Ask for it to be sent again.</source>
        <translation> এটি আবার পাঠাতে বলুন।</translation>
    </message>
    <message>
        <source>Could not read the bundle %1. %2%3</source>
        <translation>%1 বান্ডলটি পড়া যায়নি। %2%3</translation>
    </message>
    <message>
        <source>%1 was set up by a newer Crivo. Update Crivo to use it.</source>
        <translation>%1 নতুনতর Crivo দিয়ে সেট করা। এটি ব্যবহার করতে Crivo আপডেট করুন।</translation>
    </message>
    <message>
        <source>Could not write to %1. Check that its drive is connected, and that you may write there.</source>
        <translation>%1-এ লেখা যায়নি। ড্রাইভটি সংযুক্ত কি না এবং সেখানে আপনার লেখার অনুমতি আছে কি না দেখুন।</translation>
    </message>
    <message>
        <source>Could not read %1. Ask its owner to let you in.</source>
        <translation>%1 পড়া যায়নি। এর মালিকের কাছে অনুমতি চান।</translation>
    </message>
    <message>
        <source>Could not read %1. %2</source>
        <translation>%1 পড়া যায়নি। %2</translation>
    </message>
    <message>
        <source>It will be replaced when anyone who has its changes syncs.</source>
        <translation>এর পরিবর্তনগুলো আছে এমন কেউ সিঙ্ক করলে এটি প্রতিস্থাপিত হবে।</translation>
    </message>
    <message>
        <source>%1 holds erased text, and could not be removed. Ask its owner to sync, or to delete it.</source>
        <translation>%1-এ মুছে ফেলা টেক্সট রয়ে গেছে, কিন্তু এটি সরানো যায়নি। এর মালিককে সিঙ্ক করতে বা এটি মুছতে বলুন।</translation>
    </message>
    <message>
        <source>A single change is larger than 512 MB, and cannot be sent.</source>
        <translation>একটি পরিবর্তন একাই 512 MB-এর চেয়ে বড়, তাই পাঠানো যাচ্ছে না।</translation>
    </message>
    <message>
        <source>It was written by a newer Crivo. Update Crivo to read it.</source>
        <translation>এটি নতুনতর Crivo দিয়ে লেখা। পড়তে হলে Crivo আপডেট করুন।</translation>
    </message>
    <message>
        <source>It is cut short.</source>
        <translation>এটি অসম্পূর্ণ।</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>এটি ক্ষতিগ্রস্ত।</translation>
    </message>
    <message>
        <source>Could not write to %1: %2. Check that it has room, and that you may write there.</source>
        <translation>%1-এ লেখা যায়নি: %2। জায়গা আছে কি না এবং সেখানে আপনার লেখার অনুমতি আছে কি না দেখুন।</translation>
    </message>
    <message>
        <source>The Unicode tables could not be used (%1). Install Crivo again.</source>
        <translation>ইউনিকোড সারণিগুলো ব্যবহার করা যায়নি (%1)। Crivo আবার ইনস্টল করুন।</translation>
    </message>
    <message>
        <source>Save the chart</source>
        <translation>চার্ট সংরক্ষণ করুন</translation>
    </message>
    <message>
        <source>Save the chart as PNG or SVG</source>
        <translation>চার্টটি PNG বা SVG হিসেবে সংরক্ষণ করুন</translation>
    </message>
    <message>
        <source>“%1” is not a day. Write it as in 2026-01-31.</source>
        <translation>“%1” কোনো তারিখ নয়। 2026-01-31-এর মতো করে লিখুন।</translation>
    </message>
    <message>
        <source>Use %1.</source>
        <translation>%1 ব্যবহার করুন।</translation>
    </message>
    <message>
        <source>Use %1 COL, or “%1 -” for none.</source>
        <translation>%1 COL ব্যবহার করুন, কোনোটি না থাকলে “%1 -”।</translation>
    </message>
    <message>
        <source>For a column of labels, use --label instead of --flag.</source>
        <translation>লেবেলের কলামের জন্য --flag না দিয়ে --label ব্যবহার করুন।</translation>
    </message>
    <message>
        <source>Use --text COL, or --no-header, or --id COL with --label DIM=COL.</source>
        <translation>--text COL, অথবা --no-header, অথবা --label DIM=COL সহ --id COL ব্যবহার করুন।</translation>
    </message>
    <message>
        <source>To ignore the ids, use “--id -”.</source>
        <translation>আইডি উপেক্ষা করতে “--id -” ব্যবহার করুন।</translation>
    </message>
    <message>
        <source>Use --html, or --text COL.</source>
        <translation>--html অথবা --text COL ব্যবহার করুন।</translation>
    </message>
    <message>
        <source>Use --labels-file PATH. If these are posts after all, use --text COL: in a text file, COL is “text”.</source>
        <translation>--labels-file PATH ব্যবহার করুন। এগুলো আসলে পোস্ট হলে --text COL দিন: টেক্সট ফাইলে COL হলো “text”।</translation>
    </message>
    <message>
        <source>Use --annotator-column COL, or --numbered-votes.</source>
        <translation>--annotator-column COL অথবা --numbered-votes ব্যবহার করুন।</translation>
    </message>
    <message>
        <source>Use --label DIM=COL for a file, or --map THEIRS=OURS for a project.</source>
        <translation>ফাইলের জন্য --label DIM=COL, আর প্রকল্পের জন্য --map THEIRS=OURS ব্যবহার করুন।</translation>
    </message>
    <message>
        <source>To make a copy of your own, use “crivo join”.</source>
        <translation>নিজস্ব কপি তৈরি করতে “crivo join” ব্যবহার করুন।</translation>
    </message>
    <message>
        <source>If you are that person, add --same-person.</source>
        <translation>আপনিই সেই ব্যক্তি হলে --same-person যোগ করুন।</translation>
    </message>
    <message>
        <source>To move the team there, add --new-place.</source>
        <translation>দলকে সেখানে সরাতে --new-place যোগ করুন।</translation>
    </message>
    <message>
        <source>Give the file with --trust.</source>
        <translation>--trust দিয়ে ফাইলটি দিন।</translation>
    </message>
    <message>
        <source>%1 To replace it all the same, add --replace.</source>
        <translation>%1 তবুও প্রতিস্থাপন করতে চাইলে --replace যোগ করুন।</translation>
    </message>
    <message>
        <source>Crivo ran out of memory. No label was lost. Close other programs and try again.</source>
        <translation>Crivo-র মেমরি ফুরিয়ে গেছে। কোনো লেবেল হারায়নি। অন্য প্রোগ্রাম বন্ধ করে আবার চেষ্টা করুন।</translation>
    </message>
    <message>
        <source>Perceptron on the embeddings of a post and its parent</source>
        <translation>পোস্ট ও তার মূল পোস্টের এমবেডিংয়ে পারসেপট্রন</translation>
    </message>
    <message>
        <source>Perceptron on embeddings</source>
        <translation>এমবেডিংয়ে পারসেপট্রন</translation>
    </message>
    <message>
        <source>Crivo cannot use the proxy in the environment variable %1. Write it as http://host:port or socks5://host:port.</source>
        <translation>এনভায়রনমেন্ট ভেরিয়েবল %1-এর প্রক্সি Crivo ব্যবহার করতে পারছে না। এটি http://host:port বা socks5://host:port আকারে লিখুন।</translation>
    </message>
    <message>
        <source>“%1” rests on too few authors or threads to allow for clusters. Leave it out, or do not cluster.</source>
        <translation>ক্লাস্টার বিবেচনার পক্ষে “%1” খুব কম লেখক বা থ্রেডের ওপর নির্ভর করে। এটি বাদ দিন, অথবা ক্লাস্টার করবেন না।</translation>
    </message>
    <message>
        <source>“%1” is the same for every post, so it explains nothing. Leave it out.</source>
        <translation>“%1” সব পোস্টে একই, তাই এটি কিছুই ব্যাখ্যা করে না। এটি বাদ দিন।</translation>
    </message>
    <message>
        <source>With “%1” the regression has more than %2 terms. Use fewer columns or groups.</source>
        <translation>“%1” নিলে রিগ্রেশনে %2টির বেশি পদ হয়। কম কলাম বা গ্রুপ ব্যবহার করুন।</translation>
    </message>
    <message>
        <source>No labelled post was drawn at random, so nothing can be said of the rest. Draw a random audit, and label it.</source>
        <translation>লেবেল করা কোনো পোস্ট দৈবভাবে নেওয়া হয়নি, তাই বাকিগুলো সম্পর্কে কিছু বলা যায় না। দৈব নিরীক্ষা নিয়ে তা লেবেল করুন।</translation>
    </message>
    <message>
        <source>The random audit says nothing about %L1 posts, which were imported after it or lie outside its pool. Draw an audit from all the posts, or analyse only the pool.</source>
        <translation>দৈব নিরীক্ষা %L1টি পোস্ট সম্পর্কে কিছু বলে না; সেগুলো পরে ইমপোর্ট করা বা এর পুলের বাইরে। সব পোস্ট থেকে নিরীক্ষা নিন, অথবা শুধু পুলটি বিশ্লেষণ করুন।</translation>
    </message>
    <message>
        <source>No audit post is in the group “%1” of “%2”. Draw a larger audit, or leave the column out.</source>
        <translation>“%2”-এর “%1” গ্রুপে কোনো নিরীক্ষা পোস্ট নেই। আরও বড় নিরীক্ষা নিন, অথবা কলামটি বাদ দিন।</translation>
    </message>
    <message>
        <source>No labelled post in the group “%1” of “%2” has the label, so its odds are zero (separation). Draw a larger audit, or use a linear regression.</source>
        <translation>“%2”-এর “%1” গ্রুপের লেবেল করা কোনো পোস্টে লেবেলটি নেই, তাই এর অডস শূন্য (সেপারেশন)। আরও বড় নিরীক্ষা নিন, অথবা রৈখিক রিগ্রেশন ব্যবহার করুন।</translation>
    </message>
    <message>
        <source>Every labelled post in the group “%1” of “%2” has the label, so its odds are infinite (separation). Draw a larger audit, or use a linear regression.</source>
        <translation>“%2”-এর “%1” গ্রুপের লেবেল করা সব পোস্টেই লেবেলটি আছে, তাই এর অডস অসীম (সেপারেশন)। আরও বড় নিরীক্ষা নিন, অথবা রৈখিক রিগ্রেশন ব্যবহার করুন।</translation>
    </message>
    <message>
        <source>“%1” is the same for every labelled post. Draw a larger audit, or leave it out.</source>
        <translation>“%1” লেবেল করা সব পোস্টে একই। আরও বড় নিরীক্ষা নিন, অথবা এটি বাদ দিন।</translation>
    </message>
    <message>
        <source>“%1” separates the posts with the label from those without it, so its coefficient is infinite (separation). Draw a larger audit, leave it out, or use a linear regression.</source>
        <translation>“%1” লেবেলটি থাকা ও না থাকা পোস্টকে পুরো আলাদা করে, তাই এর সহগ অসীম (সেপারেশন)। আরও বড় নিরীক্ষা নিন, এটি বাদ দিন, অথবা রৈখিক রিগ্রেশন ব্যবহার করুন।</translation>
    </message>
    <message>
        <source>Every labelled post has the label, so there is nothing to explain.</source>
        <translation>লেবেল করা সব পোস্টেই লেবেলটি আছে, তাই ব্যাখ্যা করার কিছু নেই।</translation>
    </message>
    <message>
        <source>No labelled post has the label, so there is nothing to explain.</source>
        <translation>লেবেল করা কোনো পোস্টে লেবেলটি নেই, তাই ব্যাখ্যা করার কিছু নেই।</translation>
    </message>
    <message>
        <source>“%1” follows from the columns before it, so its effect cannot be told apart from theirs. Leave one of them out.</source>
        <translation>“%1” আগের কলামগুলো থেকেই নির্ধারিত হয়, তাই এর প্রভাব সেগুলোর থেকে আলাদা করা যায় না। যেকোনো একটি বাদ দিন।</translation>
    </message>
    <message>
        <source>The coefficient of “%1” grows without limit: the labelled posts are too few, or the columns separate them (separation). Draw a larger audit, use fewer columns, or use a linear regression.</source>
        <translation>“%1”-এর সহগ সীমাহীনভাবে বাড়ে: লেবেল করা পোস্ট খুব কম, অথবা কলামগুলো সেগুলোকে পুরো আলাদা করে (সেপারেশন)। আরও বড় নিরীক্ষা নিন, কম কলাম নিন, অথবা রৈখিক রিগ্রেশন ব্যবহার করুন।</translation>
    </message>
    <message>
        <source>The column “%1” has too many different values to be groups, but “%2” is not a number. Correct that value, or choose another column.</source>
        <translation>গ্রুপ করার পক্ষে “%1” কলামে ভিন্ন মান খুব বেশি, আবার “%2” সংখ্যাও নয়। মানটি সংশোধন করুন, অথবা অন্য কলাম বাছুন।</translation>
    </message>
    <message>
        <source>The column “%1” has too many different values to be groups.</source>
        <translation>গ্রুপ করার পক্ষে “%1” কলামে ভিন্ন মান খুব বেশি।</translation>
    </message>
    <message>
        <source>The posts have no dates. Import them with their dates.</source>
        <translation>পোস্টগুলোর তারিখ নেই। তারিখসহ ইমপোর্ট করুন।</translation>
    </message>
    <message>
        <source>The posts are from %1 to %2, so they are all on one side of %3. Choose a day between.</source>
        <translation>পোস্টগুলো %1 থেকে %2 পর্যন্ত, তাই সবই %3-এর এক দিকে পড়ে। মাঝের একটি দিন বাছুন।</translation>
    </message>
    <message>
        <source>The column “%1” is chosen twice.</source>
        <translation>“%1” কলামটি দুবার বাছা হয়েছে।</translation>
    </message>
    <message>
        <source>No post is in the group “%1” of “%2”.</source>
        <translation>“%2”-এর “%1” গ্রুপে কোনো পোস্ট নেই।</translation>
    </message>
    <message>
        <source>“%1” has no value for any of the posts that are left. Leave it out.</source>
        <translation>বাকি থাকা কোনো পোস্টেই “%1”-এর মান নেই। এটি বাদ দিন।</translation>
    </message>
    <message>
        <source>The posts have no authors to cluster by. Import them with their authors.</source>
        <translation>ক্লাস্টার করার জন্য পোস্টগুলোর কোনো লেখক নেই। লেখকসহ ইমপোর্ট করুন।</translation>
    </message>
    <message>
        <source>The posts have no threads to cluster by. Import them with their threads.</source>
        <translation>ক্লাস্টার করার জন্য পোস্টগুলোর কোনো থ্রেড নেই। থ্রেডসহ ইমপোর্ট করুন।</translation>
    </message>
    <message>
        <source>“%1” is not one of the regression&apos;s columns of groups.</source>
        <translation>“%1” রিগ্রেশনের গ্রুপ-কলামগুলোর একটি নয়।</translation>
    </message>
    <message>
        <source>%1 has no labels. Say which column has them.</source>
        <translation>%1-এ কোনো লেবেল নেই। কোন কলামে লেবেল আছে বলুন।</translation>
    </message>
    <message>
        <source>%1 has too few labelled posts to both learn from and test on. If its labels were not found, say which column has them.</source>
        <translation>শেখা ও পরীক্ষা দুটোর জন্য %1-এ লেবেল করা পোস্ট খুব কম। লেবেল পাওয়া না গেলে কোন কলামে আছে বলুন।</translation>
    </message>
    <message>
        <source>The machine labels were given by a newer Crivo. Update Crivo to use them.</source>
        <translation>মেশিন লেবেলগুলো Crivo-র নতুনতর সংস্করণের দেওয়া। ব্যবহার করতে Crivo আপডেট করুন।</translation>
    </message>
    <message>
        <source>There are too few random posts with a rarer label to tell whether the learning curve has flattened. It takes %L1. Draw a random audit.</source>
        <translation>শিখন-রেখা সমতল হয়েছে কি না বলার পক্ষে বিরলতর লেবেলের দৈব পোস্ট খুব কম। %L1টি লাগে। দৈব নিরীক্ষা নিন।</translation>
    </message>
    <message>
        <source>The learning curve has flattened.</source>
        <translation>শিখন-রেখা সমতল হয়ে এসেছে।</translation>
    </message>
    <message>
        <source>The last %L1 labels changed macro-F1 by %2 (95% interval: %3 to %4), on %L5 random test posts.</source>
        <translation>শেষ %L1টি লেবেলে ম্যাক্রো-F1 বদলেছে %2 (95% ব্যবধান: %3 থেকে %4), পরীক্ষার %L5টি দৈব পোস্টে।</translation>
    </message>
    <message>
        <source>The learning curve is still rising.</source>
        <translation>শিখন-রেখা এখনো উঠছে।</translation>
    </message>
    <message>
        <source>It is too early to tell whether the curve has flattened.</source>
        <translation>রেখাটি সমতল হয়েছে কি না তা বলার সময় এখনো হয়নি।</translation>
    </message>
    <message>
        <source>No row has a label, so there is no random sample. Choose the column of labels, or import the posts without calling them a random sample.</source>
        <translation>কোনো সারিতে লেবেল নেই, তাই দৈব নমুনাও নেই। লেবেলের কলাম বাছুন, অথবা দৈব নমুনা না বলে পোস্টগুলো ইমপোর্ট করুন।</translation>
    </message>
    <message>
        <source>Could not delete %1.</source>
        <translation>%1 মোছা যায়নি।</translation>
    </message>
    <message>
        <source>Another program is reading %1.</source>
        <translation>অন্য একটি প্রোগ্রাম %1 পড়ছে।</translation>
    </message>
    <message>
        <source>Copies of these bundles that were moved or sent, or that cannot be written. Ask for them to be deleted.</source>
        <translation>এই বান্ডলগুলোর যেসব কপি সরানো বা পাঠানো হয়েছে, অথবা যাতে লেখা যায় না। সেগুলো মুছে ফেলতে বলুন।</translation>
    </message>
    <message>
        <source>The team&apos;s folder or server and each member&apos;s copy, until they sync. Sync now. The folder or server may also keep backups or a version history.</source>
        <translation>দলের ফোল্ডার বা সার্ভার এবং প্রত্যেক সদস্যের কপি, সিঙ্ক না হওয়া পর্যন্ত। এখনই সিঙ্ক করুন। ফোল্ডার বা সার্ভারে ব্যাকআপ বা সংস্করণের ইতিহাসও থাকতে পারে।</translation>
    </message>
    <message>
        <source>Other copies of the project. Sync them, erase there too, or delete them.</source>
        <translation>প্রকল্পের অন্যান্য কপি। সেগুলো সিঙ্ক করুন, সেখানেও লেখাটি মুছুন, অথবা কপিগুলো মুছে দিন।</translation>
    </message>
    <message>
        <source>Projects that borrowed from this one, and have moved or are not yours to change. Erase there too.</source>
        <translation>যেসব প্রকল্প এটি থেকে ধার নিয়েছে, কিন্তু সরে গেছে বা আপনার বদলানোর অধিকার নেই। সেখানেও মুছুন।</translation>
    </message>
    <message>
        <source>The files that were imported or borrowed. Edit or delete them.</source>
        <translation>ইমপোর্ট বা ধার করা ফাইলগুলো। সেগুলো সম্পাদনা করুন বা মুছে দিন।</translation>
    </message>
    <message>
        <source>The files that were exported. Export them again, or delete them.</source>
        <translation>এক্সপোর্ট করা ফাইলগুলো। সেগুলো আবার এক্সপোর্ট করুন বা মুছে দিন।</translation>
    </message>
    <message>
        <source>drawn at random</source>
        <translation>দৈবভাবে নেওয়া</translation>
    </message>
    <message>
        <source>drawn at random from a narrowed pool (%1)</source>
        <translation>সংকুচিত পুল থেকে দৈবভাবে নেওয়া (%1)</translation>
    </message>
    <message>
        <source>taken at random while no model could pick posts</source>
        <translation>কোনো মডেল পোস্ট বাছতে না পারার সময়ে দৈবভাবে নেওয়া</translation>
    </message>
    <message>
        <source>picked by a model or a phase&apos;s strategy</source>
        <translation>মডেল বা পর্বের কৌশলে বাছাই করা</translation>
    </message>
    <message>
        <source>picked by an annotator</source>
        <translation>অ্যানোটেটরের বাছাই করা</translation>
    </message>
    <message>
        <source>imported, and chosen in an unknown way</source>
        <translation>ইমপোর্ট করা, বাছাইয়ের পদ্ধতি অজানা</translation>
    </message>
    <message>
        <source>The project is labelled in full, so these posts are not a selection from it.</source>
        <translation>প্রকল্পটি পুরোপুরি লেবেল করা, তাই এই পোস্টগুলো তার বাছাই করা অংশ নয়।</translation>
    </message>
    <message>
        <source>%L1 %2</source>
        <translation>%L1টি %2</translation>
    </message>
    <message>
        <source>How these posts were chosen: %1.</source>
        <translation>এই পোস্টগুলো যেভাবে বাছা হয়েছে: %1।</translation>
    </message>
    <message>
        <source>They represent the posts that had no label when they were drawn.</source>
        <translation>নেওয়ার সময় যেসব পোস্টে লেবেল ছিল না, এগুলো তাদের প্রতিনিধিত্ব করে।</translation>
    </message>
    <message>
        <source>As a model finds the posts with a rare label, that label becomes rarer among the rest than in the whole corpus.</source>
        <translation>মডেল বিরল লেবেলের পোস্টগুলো খুঁজে নিলে বাকি পোস্টে সেই লেবেল পুরো কর্পাসের চেয়েও বিরল হয়ে যায়।</translation>
    </message>
    <message>
        <source>“%1” is already a lead of this project. If you are someone else, choose another name.</source>
        <translation>“%1” আগে থেকেই এই প্রকল্পের দলপ্রধান। আপনি অন্য কেউ হলে অন্য নাম বাছুন।</translation>
    </message>
    <message>
        <source>“%1” already has a copy of this project. If you are someone else, choose another name, or you would replace each other&apos;s labels.</source>
        <translation>“%1”-এর কাছে আগে থেকেই এই প্রকল্পের কপি আছে। আপনি অন্য কেউ হলে অন্য নাম বাছুন, নইলে একজনের লেবেল অন্যজনেরটি প্রতিস্থাপন করবে।</translation>
    </message>
    <message>
        <source>The project was moved to %1. All labels are saved there.</source>
        <translation>প্রকল্পটি %1-এ সরানো হয়েছে। সব লেবেল সেখানে সংরক্ষিত আছে।</translation>
    </message>
    <message>
        <source>%1 recovered</source>
        <translation>%1 উদ্ধারকৃত</translation>
    </message>
    <message>
        <source>What it held is saved as %1.</source>
        <translation>এতে যা ছিল তা %1 নামে সংরক্ষিত হয়েছে।</translation>
    </message>
    <message>
        <source>Another file was copied over %1, and is now open. The earlier work is kept only if it was backed up or synced.</source>
        <translation>%1-এর ওপর অন্য একটি ফাইল কপি করা হয়েছে, সেটিই এখন খোলা। আগের কাজ শুধু ব্যাকআপ বা সিঙ্ক করা থাকলেই রয়ে গেছে।</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 ক্ষতিগ্রস্ত।</translation>
    </message>
    <message>
        <source>Could not create %1. Choose a name that no file has.</source>
        <translation>%1 তৈরি করা যায়নি। এমন নাম বাছুন যে নামে কোনো ফাইল নেই।</translation>
    </message>
    <message>
        <source>The project holds a change made by a newer Crivo. Update Crivo to open it.</source>
        <translation>প্রকল্পে নতুনতর Crivo দিয়ে করা একটি পরিবর্তন আছে। খুলতে হলে Crivo আপডেট করুন।</translation>
    </message>
    <message>
        <source>The project&apos;s change log is damaged.</source>
        <translation>প্রকল্পের পরিবর্তনের লগ ক্ষতিগ্রস্ত।</translation>
    </message>
    <message>
        <source>Another file was copied over %1 while it was open. Open it again.</source>
        <translation>%1 খোলা থাকা অবস্থায় এর ওপর অন্য ফাইল কপি করা হয়েছে। এটি আবার খুলুন।</translation>
    </message>
    <message>
        <source>%1 was moved to %2 while it was open. Open it there.</source>
        <translation>খোলা থাকা অবস্থায় %1-কে %2-এ সরানো হয়েছে। সেখান থেকে খুলুন।</translation>
    </message>
    <message>
        <source>%1 was deleted or replaced while it was open.</source>
        <translation>খোলা থাকা অবস্থায় %1 মুছে ফেলা বা প্রতিস্থাপন করা হয়েছে।</translation>
    </message>
    <message>
        <source>Could not mark %1 as in use. Check that you may write to its folder.</source>
        <translation>%1 ব্যবহৃত হচ্ছে বলে চিহ্নিত করা যায়নি। এর ফোল্ডারে আপনার লেখার অনুমতি আছে কি না দেখুন।</translation>
    </message>
    <message>
        <source>%1 is on a network drive and is open on the computer “%2”. Using it from two at once would damage it: give each person a copy of their own, and sync the copies. If that computer has crashed, delete the folder %3.</source>
        <translation>%1 একটি নেটওয়ার্ক ড্রাইভে আছে এবং “%2” কম্পিউটারে খোলা। একসঙ্গে দুই জায়গা থেকে ব্যবহার করলে এটি ক্ষতিগ্রস্ত হবে: প্রত্যেককে নিজস্ব কপি দিন এবং কপিগুলো সিঙ্ক করুন। ওই কম্পিউটার ক্র্যাশ করে থাকলে %3 ফোল্ডারটি মুছে দিন।</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a Crivo project.</source>
        <translation>%1 ক্ষতিগ্রস্ত, অথবা Crivo-র প্রকল্প নয়।</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Crivo. Update Crivo to open it.</source>
        <translation>%1 নতুনতর Crivo দিয়ে সংরক্ষণ করা। খুলতে হলে Crivo আপডেট করুন।</translation>
    </message>
    <message>
        <source>There is no project at %1. Check the path, or make a new project.</source>
        <translation>%1-এ কোনো প্রকল্প নেই। পাথটি দেখুন, অথবা নতুন প্রকল্প তৈরি করুন।</translation>
    </message>
    <message>
        <source>Could not save to %1: it is read-only. Make it and its folder writable, and open it again.</source>
        <translation>%1-এ সংরক্ষণ করা যায়নি: এটি শুধু পড়া যায়। ফাইল ও তার ফোল্ডারে লেখার অনুমতি দিয়ে আবার খুলুন।</translation>
    </message>
    <message>
        <source>Could not save to %1: its disk had no room when it was opened. Free some space, and open it again.</source>
        <translation>%1-এ সংরক্ষণ করা যায়নি: খোলার সময় ডিস্কে জায়গা ছিল না। কিছু জায়গা খালি করে আবার খুলুন।</translation>
    </message>
    <message>
        <source>That is not the address of a server. Write it as postgresql://you@host/database, and keep your password in the file ~/.pgpass.</source>
        <translation>এটি কোনো সার্ভারের ঠিকানা নয়। postgresql://you@host/database আকারে লিখুন, আর পাসওয়ার্ড রাখুন ~/.pgpass ফাইলে।</translation>
    </message>
    <message>
        <source>Could not use the address %1: %2.</source>
        <translation>%1 ঠিকানাটি ব্যবহার করা যায়নি: %2।</translation>
    </message>
    <message>
        <source>The server&apos;s connect_timeout must be a whole number of seconds.</source>
        <translation>সার্ভারের connect_timeout সেকেন্ডের পূর্ণসংখ্যা হতে হবে।</translation>
    </message>
    <message>
        <source>“%1” cannot be a name on the server.</source>
        <translation>সার্ভারে “%1” নাম হিসেবে চলবে না।</translation>
    </message>
    <message>
        <source>Could not set the password of %1: %2.</source>
        <translation>%1-এর পাসওয়ার্ড সেট করা যায়নি: %2।</translation>
    </message>
    <message>
        <source>%1 does not offer TLS, so Crivo sent it nothing. Ask its administrator to turn TLS on.</source>
        <translation>%1-এ TLS নেই, তাই Crivo সেখানে কিছু পাঠায়নি। এর অ্যাডমিনকে TLS চালু করতে বলুন।</translation>
    </message>
    <message>
        <source>Could not verify the certificate of %1: %2. If the server has a private certificate, ask its administrator for that file, and tell Crivo to trust it.</source>
        <translation>%1-এর সার্টিফিকেট যাচাই করা যায়নি: %2। সার্ভারের নিজস্ব সার্টিফিকেট থাকলে অ্যাডমিনের কাছে ফাইলটি চান, আর Crivo-কে সেটি বিশ্বাস করতে বলুন।</translation>
    </message>
    <message>
        <source>%1 asks for a password. Put it in the file ~/.pgpass, or type it on the Sharing page.</source>
        <translation>%1 পাসওয়ার্ড চাইছে। সেটি ~/.pgpass ফাইলে রাখুন, অথবা শেয়ারিং পাতায় লিখুন।</translation>
    </message>
    <message>
        <source>%1 did not let you in: %2. Check the address and your password.</source>
        <translation>%1 আপনাকে ঢুকতে দেয়নি: %2। ঠিকানা ও আপনার পাসওয়ার্ড দেখে নিন।</translation>
    </message>
    <message>
        <source>%1 does not answer. Your work is safe here. Check the connection, and sync again.</source>
        <translation>%1 সাড়া দিচ্ছে না। আপনার কাজ এখানে নিরাপদ আছে। সংযোগ দেখে আবার সিঙ্ক করুন।</translation>
    </message>
    <message>
        <source>%1 refused: %2.</source>
        <translation>%1 প্রত্যাখ্যান করেছে: %2।</translation>
    </message>
    <message>
        <source>Could not reach %1: %2. Your work is safe here. Check the address and the connection, and sync again.</source>
        <translation>%1-এ পৌঁছানো যায়নি: %2। আপনার কাজ এখানে নিরাপদ আছে। ঠিকানা ও সংযোগ দেখে আবার সিঙ্ক করুন।</translation>
    </message>
    <message>
        <source>Your account is not a member of the team at %1. Ask a lead to add it with “crivo host”.</source>
        <translation>আপনার অ্যাকাউন্ট %1-এর দলের সদস্য নয়। কোনো দলপ্রধানকে “crivo host” দিয়ে এটি যোগ করতে বলুন।</translation>
    </message>
    <message>
        <source>%1 holds no project. Check the address, or prepare it with “crivo host”.</source>
        <translation>%1-এ কোনো প্রকল্প নেই। ঠিকানা দেখে নিন, অথবা “crivo host” দিয়ে এটি প্রস্তুত করুন।</translation>
    </message>
    <message>
        <source>Crivo needs PostgreSQL 14 or later, and a database in UTF-8. Name a new database, and it will make one.</source>
        <translation>Crivo-র জন্য PostgreSQL 14 বা পরের সংস্করণ এবং UTF-8 ডেটাবেস লাগে। নতুন একটি ডেটাবেসের নাম দিলে Crivo সেটি তৈরি করে নেবে।</translation>
    </message>
    <message>
        <source>“%1” cannot be an account. Give a shorter one, as in ana=%1.</source>
        <translation>“%1” অ্যাকাউন্ট হিসেবে চলবে না। আরও ছোট নাম দিন, যেমন ana=%1।</translation>
    </message>
    <message>
        <source>“%1” is not an account of this team. “crivo host” without options lists them.</source>
        <translation>“%1” এই দলের অ্যাকাউন্ট নয়। অপশন ছাড়া “crivo host” চালালে অ্যাকাউন্টগুলোর তালিকা দেখায়।</translation>
    </message>
    <message>
        <source>%1 holds another project. Give each project a database of its own.</source>
        <translation>%1-এ অন্য একটি প্রকল্প আছে। প্রতিটি প্রকল্পকে আলাদা ডেটাবেস দিন।</translation>
    </message>
    <message>
        <source>Another program is writing to %1. Try again when it has finished.</source>
        <translation>অন্য একটি প্রোগ্রাম %1-এ লিখছে। সেটির কাজ শেষ হলে আবার চেষ্টা করুন।</translation>
    </message>
    <message>
        <source>Could not save to %1: the disk is full. Free some space and try again.</source>
        <translation>%1-এ সংরক্ষণ করা যায়নি: ডিস্ক ভরে গেছে। কিছু জায়গা খালি করে আবার চেষ্টা করুন।</translation>
    </message>
    <message>
        <source>Could not read or write %1. Check that its disk is connected and has room.</source>
        <translation>%1 পড়া বা লেখা যায়নি। ডিস্কটি সংযুক্ত কি না এবং তাতে জায়গা আছে কি না দেখুন।</translation>
    </message>
    <message>
        <source>Could not open %1. Check that its folder exists and that you may write there.</source>
        <translation>%1 খোলা যায়নি। এর ফোল্ডার আছে কি না এবং সেখানে আপনার লেখার অনুমতি আছে কি না দেখুন।</translation>
    </message>
    <message>
        <source>Could not use %1: %2.</source>
        <translation>%1 ব্যবহার করা যায়নি: %2।</translation>
    </message>
    <message>
        <source>The change is damaged.</source>
        <translation>পরিবর্তনটি ক্ষতিগ্রস্ত।</translation>
    </message>
    <message>
        <source>%1 is open in another program under another name. Close it there first.</source>
        <translation>%1 অন্য নামে অন্য একটি প্রোগ্রামে খোলা আছে। আগে সেখানে বন্ধ করুন।</translation>
    </message>
    <message>
        <source>The file that was at %1 before is still open in another program. Close it there first.</source>
        <translation>আগে %1-এ থাকা ফাইলটি এখনো অন্য প্রোগ্রামে খোলা। আগে সেখানে বন্ধ করুন।</translation>
    </message>
    <message>
        <source>%1-wal belongs to another file, and would damage this one. Move it out of the folder.</source>
        <translation>%1-wal অন্য ফাইলের, এটি এই ফাইলের ক্ষতি করবে। এটি ফোল্ডার থেকে সরিয়ে নিন।</translation>
    </message>
    <message>
        <source>--seed is for the splits. Add --split, or leave it out.</source>
        <translation>--seed ভাগ করার জন্য। --split যোগ করুন, অথবা এটি বাদ দিন।</translation>
    </message>
    <message>
        <source>This was a dry run. Nothing was changed.</source>
        <translation>এটি ছিল শুধু মহড়া। কিছুই বদলানো হয়নি।</translation>
    </message>
    <message>
        <source>The link of %1 no longer works.</source>
        <translation>%1-এর লিংক আর কাজ করে না।</translation>
    </message>
    <message>
        <source>--json needs standard output for its report. Write the rows to a file, or give --jsonl to have them as JSON Lines.</source>
        <translation>--json তার প্রতিবেদনের জন্য স্ট্যান্ডার্ড আউটপুট চায়। সারিগুলো ফাইলে লিখুন, অথবা JSON Lines হিসেবে পেতে --jsonl দিন।</translation>
    </message>
    <message>
        <source>--jsonl is for standard output. For a file, end its name with .jsonl.</source>
        <translation>--jsonl স্ট্যান্ডার্ড আউটপুটের জন্য। ফাইলের ক্ষেত্রে নামের শেষে .jsonl দিন।</translation>
    </message>
    <message>
        <source>Could not read %1: %2</source>
        <translation>%1 পড়া যায়নি: %2</translation>
    </message>
    <message>
        <source>%1 is not plain text in UTF-8. Save it as that.</source>
        <translation>%1 UTF-8-এ লেখা সাধারণ টেক্সট নয়। সেভাবে সংরক্ষণ করুন।</translation>
    </message>
    <message>
        <source>Serving at %1. “crivo invite” makes a link for each person. Ctrl+C stops.</source>
        <translation>%1 ঠিকানায় সার্ভ করা হচ্ছে। “crivo invite” প্রত্যেকের জন্য লিংক তৈরি করে। থামাতে Ctrl+C।</translation>
    </message>
    <message>
        <source>The certificate&apos;s SHA-256 fingerprint: %1</source>
        <translation>সার্টিফিকেটের SHA-256 ফিঙ্গারপ্রিন্ট: %1</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %1, trained on %Ln post(s).</source>
        <translation>
            <numerusform>%1 লেখা হয়েছে, %Lnটি পোস্টে প্রশিক্ষিত।</numerusform>
            <numerusform>%1 লেখা হয়েছে, %Lnটি পোস্টে প্রশিক্ষিত।</numerusform>
        </translation>
    </message>
    <message>
        <source>A part of it unpacks to more than %1 MB, which is the limit. Save it with smaller row groups, or without its largest column.</source>
        <translation>এর একটি অংশ আনপ্যাক করলে %1 MB-র সীমা ছাড়ায়। আরও ছোট সারি-গ্রুপে, অথবা সবচেয়ে বড় কলামটি বাদ দিয়ে সংরক্ষণ করুন।</translation>
    </message>
    <message>
        <source>It cannot be read as Parquet: it is damaged, cut short or encrypted (%1). Fetch it again, or save it as CSV with another program.</source>
        <translation>এটি Parquet হিসেবে পড়া যাচ্ছে না: ক্ষতিগ্রস্ত, অসম্পূর্ণ বা এনক্রিপ্ট করা (%1)। আবার সংগ্রহ করুন, অথবা অন্য প্রোগ্রামে CSV হিসেবে সংরক্ষণ করুন।</translation>
    </message>
    <message>
        <source>A column is nested more than %1 deep, which is the limit. Save the file without it.</source>
        <translation>একটি কলামের নেস্টিং %1 স্তরের সীমা ছাড়িয়েছে। সেটি বাদ দিয়ে ফাইলটি সংরক্ষণ করুন।</translation>
    </message>
    <message>
        <source>It unpacks to more than %1 times its size, which is the limit. If you trust it, save it as CSV with another program first.</source>
        <translation>আনপ্যাক করলে এটি নিজের আকারের %1 গুণের সীমা ছাড়ায়। ফাইলটি বিশ্বস্ত হলে আগে অন্য প্রোগ্রামে CSV হিসেবে সংরক্ষণ করুন।</translation>
    </message>
    <message>
        <source>A text in this row is not UTF-8, as Parquet requires. Save the file again.</source>
        <translation>এই সারির একটি লেখা UTF-8 নয়, অথচ Parquet-এ তা আবশ্যক। ফাইলটি আবার সংরক্ষণ করুন।</translation>
    </message>
    <message>
        <source>This row has more than %1 MB or %L2 values, which is the limit. Save the file without its largest column.</source>
        <translation>এই সারি %1 MB বা %L2টি মানের সীমা ছাড়িয়েছে। সবচেয়ে বড় কলামটি বাদ দিয়ে ফাইলটি সংরক্ষণ করুন।</translation>
    </message>
    <message>
        <source>Which part of a vote is its label? Choose one of these: %1.</source>
        <translation>ভোটের কোন অংশটি লেবেল? এগুলোর একটি বাছুন: %1।</translation>
    </message>
    <message>
        <source>Several rows have the same text and different annotators, but each has its own id in the column “%1”. If they are votes on one post, ignore that column. If they are different posts, choose it as the column of ids.</source>
        <translation>কয়েকটি সারিতে একই লেখা ও ভিন্ন অ্যানোটেটর আছে, কিন্তু “%1” কলামে প্রতিটির নিজস্ব আইডি আছে। এগুলো একই পোস্টের ভোট হলে ওই কলামটি উপেক্ষা করুন। ভিন্ন পোস্ট হলে সেটিকে আইডির কলাম হিসেবে বেছে নিন।</translation>
    </message>
    <message>
        <source>Several rows have the same post, and differ in %1. If each row is one person&apos;s vote, choose the column of annotators. If not, say that there is no such column.</source>
        <translation>কয়েকটি সারিতে একই পোস্ট, পার্থক্য %1-এ। প্রতিটি সারি একজনের ভোট হলে অ্যানোটেটরের কলাম বাছুন। না হলে জানান যে এমন কোনো কলাম নেই।</translation>
    </message>
    <message>
        <source>More than one column could be the posts&apos; text: %1. Choose one.</source>
        <translation>একাধিক কলাম পোস্টের লেখা হতে পারে: %1। একটি বাছুন।</translation>
    </message>
    <message>
        <source>The column “%1” holds JSON, not plain text. Save the posts as valid JSON or as a table. To import the JSON as it is, choose that column.</source>
        <translation>“%1” কলামে সাধারণ লেখা নয়, JSON আছে। পোস্টগুলো বৈধ JSON বা টেবিল হিসেবে সংরক্ষণ করুন। JSON যেমন আছে তেমনই ইমপোর্ট করতে ওই কলামটি বাছুন।</translation>
    </message>
    <message>
        <source>The column “%1” holds HTML. Have it turned into plain text or, to keep the tags, choose that column.</source>
        <translation>“%1” কলামে HTML আছে। এটি সাধারণ লেখায় বদলে নিন, অথবা ট্যাগ রাখতে ওই কলামটি বাছুন।</translation>
    </message>
    <message>
        <source>It seems to hold labels or ids, not posts. If it has a label for each line of another file, import that file, with this one as its labels.</source>
        <translation>মনে হচ্ছে এতে পোস্ট নয়, লেবেল বা আইডি আছে। অন্য ফাইলের প্রতিটি লাইনের লেবেল এতে থাকলে সেই ফাইলটি ইমপোর্ট করুন, আর এটিকে তার লেবেল হিসেবে দিন।</translation>
    </message>
    <message>
        <source>X API v1.1</source>
        <translation>X API v1.1</translation>
    </message>
    <message>
        <source>Zeeschuimer (X)</source>
        <translation>Zeeschuimer (X)</translation>
    </message>
    <message>
        <source>TikTok Research API</source>
        <translation>TikTok Research API</translation>
    </message>
    <message>
        <source>Zeeschuimer (TikTok)</source>
        <translation>Zeeschuimer (TikTok)</translation>
    </message>
    <message>
        <source>Mastodon</source>
        <translation>Mastodon</translation>
    </message>
    <message>
        <source>Bluesky</source>
        <translation>Bluesky</translation>
    </message>
    <message>
        <source>Bluesky Jetstream</source>
        <translation>Bluesky Jetstream</translation>
    </message>
    <message>
        <source>service messages, such as that someone has joined</source>
        <translation>সার্ভিস বার্তা, যেমন কেউ যোগ দিয়েছেন</translation>
    </message>
    <message>
        <source>Telegram</source>
        <translation>Telegram</translation>
    </message>
    <message>
        <source>Zeeschuimer</source>
        <translation>Zeeschuimer</translation>
    </message>
    <message>
        <source>It holds several files. Unpack it, and choose one.</source>
        <translation>এতে একাধিক ফাইল আছে। আনপ্যাক করে একটি বাছুন।</translation>
    </message>
    <message>
        <source>It has ids or texts of its own, so it need not be paired by line. Import it by itself, after the posts.</source>
        <translation>এতে নিজস্ব আইডি বা লেখা আছে, তাই লাইন ধরে মেলানোর দরকার নেই। পোস্টের পরে এটি আলাদাভাবে ইমপোর্ট করুন।</translation>
    </message>
    <message>
        <source>Rows of posts: %L1. Rows of labels in %3: %L2. To pair them by line, there must be as many of each. Look for a header, a blank line or a post that takes two lines.</source>
        <translation>পোস্টের সারি: %L1। %3-এ লেবেলের সারি: %L2। লাইন ধরে মেলাতে দুটির সংখ্যা সমান হতে হবে। হেডার, ফাঁকা লাইন বা দুই লাইনের কোনো পোস্ট আছে কি না দেখুন।</translation>
    </message>
    <message>
        <source>The part of Crivo that handles Parquet cannot be loaded. Install Crivo again, or use another format. %1</source>
        <translation>Crivo-র যে অংশ Parquet সামলায় তা লোড করা যাচ্ছে না। Crivo আবার ইনস্টল করুন, অথবা অন্য ফরম্যাট ব্যবহার করুন। %1</translation>
    </message>
    <message>
        <source>A Parquet file cannot be read inside an archive. Unpack it first.</source>
        <translation>আর্কাইভের ভেতরে থাকা Parquet ফাইল পড়া যায় না। আগে আনপ্যাক করুন।</translation>
    </message>
    <message>
        <source>It takes more than %1 MB, which is the limit for a list of labels or terms. Split it into several files.</source>
        <translation>এটি %1 MB-র বেশি, যা লেবেল বা শব্দের তালিকার সীমা। কয়েকটি ফাইলে ভাগ করুন।</translation>
    </message>
    <message>
        <source>Standard input cannot be read: %1.</source>
        <translation>স্ট্যান্ডার্ড ইনপুট পড়া যাচ্ছে না: %1।</translation>
    </message>
    <message>
        <source>Later rows of standard input are laid out otherwise than the first. Save it as a file, and name that.</source>
        <translation>স্ট্যান্ডার্ড ইনপুটের পরের সারিগুলোর বিন্যাস প্রথমগুলোর থেকে আলাদা। ফাইল হিসেবে সংরক্ষণ করে সেটির নাম দিন।</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>স্ট্যান্ডার্ড ইনপুট</translation>
    </message>
    <message>
        <source>Cannot tell which format to write %1 in. End its name with .csv, .jsonl, .parquet or .xlsx.</source>
        <translation>%1 কোন ফরম্যাটে লিখতে হবে বোঝা যাচ্ছে না। নামের শেষে .csv, .jsonl, .parquet বা .xlsx দিন।</translation>
    </message>
    <message>
        <source>Its repeated cells come to more than %1 times its size, which is the limit. If you trust it, save it as CSV.</source>
        <translation>এর পুনরাবৃত্ত ঘরগুলো মিলে ফাইলের আকারের %1 গুণের সীমা ছাড়ায়। ফাইলটি বিশ্বস্ত হলে CSV হিসেবে সংরক্ষণ করুন।</translation>
    </message>
    <message>
        <source>Copy the posts into a spreadsheet, or into a text file with one post on each line, and import that.</source>
        <translation>পোস্টগুলো একটি স্প্রেডশিটে, অথবা প্রতি লাইনে একটি পোস্ট রেখে টেক্সট ফাইলে কপি করে সেটি ইমপোর্ট করুন।</translation>
    </message>
    <message>
        <source>Open it in the program that made it, and save it as xlsx or CSV.</source>
        <translation>যে প্রোগ্রামে এটি তৈরি সেখানে খুলে xlsx বা CSV হিসেবে সংরক্ষণ করুন।</translation>
    </message>
    <message>
        <source>Open it in the program that made it, and export the table as CSV.</source>
        <translation>যে প্রোগ্রামে এটি তৈরি সেখানে খুলে টেবিলটি CSV হিসেবে এক্সপোর্ট করুন।</translation>
    </message>
    <message>
        <source>Load it in Python or R, and write the table as CSV or JSON Lines.</source>
        <translation>Python বা R-এ লোড করে টেবিলটি CSV বা JSON Lines হিসেবে লিখুন।</translation>
    </message>
    <message>
        <source>Unpack it, and import the files in it.</source>
        <translation>আনপ্যাক করে ভেতরের ফাইলগুলো ইমপোর্ট করুন।</translation>
    </message>
    <message>
        <source>Export the posts again as JSON or CSV. If it is a table, open it in a spreadsheet program and save it as xlsx. If it is a download, you may have saved the web page instead of the file.</source>
        <translation>পোস্টগুলো আবার JSON বা CSV হিসেবে এক্সপোর্ট করুন। এটি টেবিল হলে স্প্রেডশিট প্রোগ্রামে খুলে xlsx হিসেবে সংরক্ষণ করুন। ডাউনলোড হলে হয়তো ফাইলের বদলে ওয়েব পৃষ্ঠাটি সংরক্ষণ করেছেন।</translation>
    </message>
    <message>
        <source>Remove everything before the first “[”, and save it as a .json file.</source>
        <translation>প্রথম “[”-এর আগের সবকিছু সরিয়ে .json ফাইল হিসেবে সংরক্ষণ করুন।</translation>
    </message>
    <message>
        <source>It only stands for the real file. Fetch that with “git lfs pull”.</source>
        <translation>এটি শুধু আসল ফাইলের নির্দেশক। সেটি “git lfs pull” দিয়ে আনুন।</translation>
    </message>
    <message>
        <source>Its format is %1, which Crivo does not import. %2</source>
        <translation>এর ফরম্যাট %1, যা Crivo ইমপোর্ট করে না। %2</translation>
    </message>
    <message>
        <source>%1: Which column has the terms? Choose one of these: %2.</source>
        <translation>%1: শব্দগুলো কোন কলামে আছে? এগুলোর একটি বাছুন: %2।</translation>
    </message>
    <message>
        <source>A sheet holds at most %L1 rows, and there are more. Write Parquet or CSV instead.</source>
        <translation>একটি শিটে সর্বোচ্চ %L1টি সারি ধরে, এখানে তার বেশি আছে। এর বদলে Parquet বা CSV লিখুন।</translation>
    </message>
    <message>
        <source>Texts cut at %L1 characters, the most that a cell holds: %L2. In %3 they are at %4. The other formats keep them whole.</source>
        <translation>একটি ঘরের সর্বোচ্চ সীমা %L1 অক্ষরে কাটা লেখা: %L2। %3-এ সেগুলো আছে %4-এ। অন্য ফরম্যাটে লেখা পুরোটাই থাকে।</translation>
    </message>
    <message>
        <source>This adapter was trained for another encoder. Choose that encoder, or another adapter.</source>
        <translation>এই অ্যাডাপ্টার অন্য এনকোডারের জন্য প্রশিক্ষিত। সেই এনকোডার, অথবা অন্য অ্যাডাপ্টার বাছুন।</translation>
    </message>
    <message>
        <source>The encoder&apos;s adapter is damaged, or comes with a newer release of Crivo. Update Crivo, or go without the adapter.</source>
        <translation>এনকোডারের অ্যাডাপ্টারটি ক্ষতিগ্রস্ত, অথবা Crivo-র নতুন সংস্করণের সঙ্গে আসে। Crivo আপডেট করুন, অথবা অ্যাডাপ্টার ছাড়াই চালান।</translation>
    </message>
    <message>
        <source>None of these</source>
        <translation>এগুলোর কোনোটিই নয়</translation>
    </message>
    <message numerus="yes">
        <source>%1: macro-F1 %2 (95% interval %3 to %4) on %Ln post(s).</source>
        <translation>
            <numerusform>%1: %Lnটি পোস্টে ম্যাক্রো-F1 %2 (95% ব্যবধান %3 থেকে %4)।</numerusform>
            <numerusform>%1: %Lnটি পোস্টে ম্যাক্রো-F1 %2 (95% ব্যবধান %3 থেকে %4)।</numerusform>
        </translation>
    </message>
    <message>
        <source>Missing answers, which count as wrong: %L1.</source>
        <translation>অনুপস্থিত উত্তর, যা ভুল হিসেবে ধরা হয়: %L1।</translation>
    </message>
    <message>
        <source>A trial needs posts that people have labelled. Label some first.</source>
        <translation>পরখ করতে মানুষের লেবেল করা পোস্ট দরকার। আগে কিছু লেবেল করুন।</translation>
    </message>
    <message numerus="yes">
        <source>The labelled posts make only %n sample(s) of this size. Choose an earlier sample, or a smaller size.</source>
        <translation>
            <numerusform>লেবেল করা পোস্টে এই আকারের মাত্র %nটি নমুনা হয়। আগের কোনো নমুনা, অথবা ছোট আকার বাছুন।</numerusform>
            <numerusform>লেবেল করা পোস্টে এই আকারের মাত্র %nটি নমুনা হয়। আগের কোনো নমুনা, অথবা ছোট আকার বাছুন।</numerusform>
        </translation>
    </message>
    <message>
        <source>The scheme has changed during the trial. Try again.</source>
        <translation>পরখ চলার সময় স্কিম বদলে গেছে। আবার চেষ্টা করুন।</translation>
    </message>
    <message>
        <source>They are not a random sample, so the scores describe only these posts. Draw a random audit for scores that hold for the rest.</source>
        <translation>এগুলো দৈব নমুনা নয়, তাই স্কোর শুধু এই পোস্টগুলোরই বর্ণনা দেয়। বাকিগুলোর জন্যও খাটে এমন স্কোর পেতে একটি দৈব নিরীক্ষা নিন।</translation>
    </message>
    <message>
        <source>Save the marked answers, including suggestions</source>
        <translation>পরামর্শসহ চিহ্নিত উত্তরগুলো সংরক্ষণ করুন</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>গ্রহণ</translation>
    </message>
    <message>
        <source>Leave the post to someone else</source>
        <translation>পোস্টটি অন্য কারও জন্য রেখে দিন</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>এড়ান</translation>
    </message>
    <message>
        <source>Say that the post cannot be judged</source>
        <translation>জানান যে পোস্টটি বিচার করা যাচ্ছে না</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>অস্পষ্ট</translation>
    </message>
    <message>
        <source>Undo, as far back as you like</source>
        <translation>যত দূর খুশি আনডু করুন</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>আনডু</translation>
    </message>
    <message>
        <source>Go back through your own posts</source>
        <translation>নিজের আগের পোস্টগুলোতে ফিরে যান</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>পেছনে</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>রিডু</translation>
    </message>
    <message>
        <source>Go forward again</source>
        <translation>আবার সামনে যান</translation>
    </message>
    <message>
        <source>Return to the queue</source>
        <translation>কিউতে ফিরুন</translation>
    </message>
    <message>
        <source>Clear your answer to this post</source>
        <translation>এই পোস্টে আপনার উত্তর মুছুন</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>নোট লিখুন</translation>
    </message>
    <message>
        <source>Move to the next label, and read its guideline</source>
        <translation>পরের লেবেলে যান ও তার নির্দেশিকা পড়ুন</translation>
    </message>
    <message>
        <source>Move to the previous label</source>
        <translation>আগের লেবেলে যান</translation>
    </message>
    <message>
        <source>Choose the highlighted label</source>
        <translation>হাইলাইট করা লেবেল বাছুন</translation>
    </message>
    <message>
        <source>Scroll down in a long post</source>
        <translation>লম্বা পোস্টে নিচে স্ক্রল করুন</translation>
    </message>
    <message>
        <source>Mark words by keyboard, or stop</source>
        <translation>কীবোর্ডে শব্দ চিহ্নিত করুন, বা থামুন</translation>
    </message>
    <message>
        <source>Mark parts of words, or whole words again</source>
        <translation>শব্দের অংশ চিহ্নিত করুন, বা আবার পুরো শব্দ</translation>
    </message>
    <message>
        <source>Say that there is nothing to mark or write</source>
        <translation>জানান যে চিহ্নিত করার বা লেখার কিছু নেই</translation>
    </message>
    <message>
        <source>Read back</source>
        <translation>আগের অংশ পড়ুন</translation>
    </message>
    <message>
        <source>Search the codebook</source>
        <translation>কোডবুকে খুঁজুন</translation>
    </message>
    <message>
        <source>In review, make the post an example</source>
        <translation>পর্যালোচনায় পোস্টটিকে উদাহরণ করুন</translation>
    </message>
    <message>
        <source>Read new feedback from a lead</source>
        <translation>দলপ্রধানের নতুন মতামত পড়ুন</translation>
    </message>
    <message>
        <source>Switch the queue&apos;s goal</source>
        <translation>কিউয়ের লক্ষ্য বদলান</translation>
    </message>
    <message>
        <source>not asked</source>
        <translation>জিজ্ঞাসা করা হয়নি</translation>
    </message>
    <message>
        <source>confirm your earlier answer</source>
        <translation>আপনার আগের উত্তর নিশ্চিত করুন</translation>
    </message>
    <message>
        <source>any number</source>
        <translation>যত খুশি</translation>
    </message>
    <message>
        <source>suggested</source>
        <translation>প্রস্তাবিত</translation>
    </message>
    <message>
        <source>Audit post: chosen at random, with no suggestion</source>
        <translation>নিরীক্ষার পোস্ট: দৈবভাবে বাছা, পরামর্শ ছাড়া</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>লেবেল করা</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>এড়ানো</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>উত্তর মোছা</translation>
    </message>
    <message>
        <source>%1 · %L2 of your %L3</source>
        <translation>%1 · আপনার %L3টির মধ্যে %L2</translation>
    </message>
    <message>
        <source>Mark the words for “%1” first, or choose “Nothing to mark”.</source>
        <translation>আগে “%1”-এর শব্দগুলো চিহ্নিত করুন, অথবা “চিহ্নিত করার কিছু নেই” বাছুন।</translation>
    </message>
    <message>
        <source>Write an answer to “%1” first, or choose “Nothing to write”.</source>
        <translation>আগে “%1”-এর উত্তর লিখুন, অথবা “লেখার কিছু নেই” বাছুন।</translation>
    </message>
    <message>
        <source>Choose a label for “%1” first.</source>
        <translation>আগে “%1”-এর জন্য একটি লেবেল বাছুন।</translation>
    </message>
    <message numerus="yes">
        <source>You have been reading for %n minute(s). This is a good moment for a break. Everything is saved.</source>
        <translation>
            <numerusform>আপনি %n মিনিট ধরে পড়ছেন। এখন একটু বিরতি নেওয়ার ভালো সময়। সব কিছু সংরক্ষিত আছে।</numerusform>
            <numerusform>আপনি %n মিনিট ধরে পড়ছেন। এখন একটু বিরতি নেওয়ার ভালো সময়। সব কিছু সংরক্ষিত আছে।</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too few unrelated posts to hold any out, so all are for training.</source>
        <translation>আলাদা রাখার মতো পরস্পর সম্পর্কহীন পোস্ট খুব কম, তাই সবই প্রশিক্ষণের জন্য।</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>টেবিল</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>কলাম</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>অর্থ</translation>
    </message>
    <message>
        <source>The post&apos;s id.</source>
        <translation>পোস্টের আইডি।</translation>
    </message>
    <message>
        <source>The post.</source>
        <translation>পোস্টটি।</translation>
    </message>
    <message>
        <source>For each dimension, the gold answer. Missing if open or not asked.</source>
        <translation>প্রতিটি মাত্রার গোল্ড উত্তর। অমীমাংসিত হলে বা প্রশ্ন করা না হলে ফাঁকা।</translation>
    </message>
    <message>
        <source>How the gold answer was decided.</source>
        <translation>গোল্ড উত্তর কীভাবে ঠিক হয়েছে।</translation>
    </message>
    <message>
        <source>A BIO tag for each token. Of overlapping spans, the first keeps its tokens.</source>
        <translation>প্রতিটি টোকেনের একটি BIO ট্যাগ। স্প্যান ওভারল্যাপ করলে প্রথমটি তার টোকেন রাখে।</translation>
    </message>
    <message>
        <source>The post&apos;s words, cut where a span starts or ends in one.</source>
        <translation>পোস্টের শব্দগুলো; কোনো শব্দের মাঝে স্প্যান শুরু বা শেষ হলে সেখানে কাটা।</translation>
    </message>
    <message>
        <source>The votes, and each label&apos;s share.</source>
        <translation>ভোট, এবং প্রতিটি লেবেলের ভাগ।</translation>
    </message>
    <message>
        <source>Who answered, by pseudonym, and their groups.</source>
        <translation>কে উত্তর দিয়েছেন (ছদ্মনামে), এবং তাঁর গ্রুপ।</translation>
    </message>
    <message>
        <source>The question, and their answer.</source>
        <translation>প্রশ্ন, এবং তাঁর উত্তর।</translation>
    </message>
    <message>
        <source>Whether they answered before seeing a suggestion or another answer.</source>
        <translation>পরামর্শ বা অন্য উত্তর দেখার আগেই তিনি উত্তর দিয়েছেন কি না।</translation>
    </message>
    <message>
        <source>The version of the guidelines at the time.</source>
        <translation>সে সময়ের নির্দেশিকার সংস্করণ।</translation>
    </message>
    <message>
        <source>The phase that assigned the post.</source>
        <translation>যে পর্ব পোস্টটি বরাদ্দ করেছে।</translation>
    </message>
    <message>
        <source>The time since their previous answer, unless they took a break.</source>
        <translation>তাঁর আগের উত্তরের পর থেকে সময়, যদি না তিনি বিরতি নিয়ে থাকেন।</translation>
    </message>
    <message>
        <source>How they came to read the post, and how it was chosen.</source>
        <translation>পোস্টটি কীভাবে তাঁর কাছে এসেছে, আর কীভাবে বাছা হয়েছে।</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>ভাগ</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>ভাগগুলো</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>কলাম</translation>
    </message>
    <message>
        <source>A span has a start, an end, a label and, where the text is given, a quote. Offsets count Unicode code points from 0, and the end is excluded, as in Python. An empty list says that there is nothing to mark. If the scheme has other kinds of question too, the annotations have each list as JSON text.</source>
        <translation>স্প্যানে থাকে শুরু, শেষ, লেবেল এবং টেক্সট দেওয়া থাকলে উদ্ধৃতি। অফসেট 0 থেকে ইউনিকোড কোড পয়েন্ট গোনে, আর Python-এর মতো শেষটি ধরা হয় না। খালি তালিকা মানে চিহ্নিত করার কিছু নেই। স্কিমে অন্য ধরনের প্রশ্নও থাকলে অ্যানোটেশনে প্রতিটি তালিকা JSON টেক্সট হিসেবে থাকে।</translation>
    </message>
    <message>
        <source>The posts&apos; text is left out. Fetch it from its source by the ids.</source>
        <translation>পোস্টের লেখা বাদ রাখা হয়েছে। আইডি দিয়ে উৎস থেকে সংগ্রহ করুন।</translation>
    </message>
    <message>
        <source>Mentions are replaced by pseudonyms, and links are left out.</source>
        <translation>মেনশনের বদলে ছদ্মনাম দেওয়া হয়েছে, আর লিংক বাদ রাখা হয়েছে।</translation>
    </message>
    <message>
        <source>The whole corpus</source>
        <translation>পুরো কর্পাস</translation>
    </message>
    <message>
        <source>No post is labelled yet. Label some first.</source>
        <translation>এখনো কোনো পোস্ট লেবেল হয়নি। আগে কিছু লেবেল করুন।</translation>
    </message>
    <message>
        <source>The split “other” keeps the posts that were left out, and the votes on posts with no gold. Do not train on it if you test on the test split.</source>
        <translation>“other” ভাগে বাদ পড়া পোস্ট এবং গোল্ড নেই এমন পোস্টের ভোট থাকে। পরীক্ষার ভাগে পরীক্ষা করলে এটি দিয়ে প্রশিক্ষণ দেবেন না।</translation>
    </message>
    <message>
        <source>Posts that came with no id, so that nobody can fetch their text: %L1</source>
        <translation>আইডি ছাড়া আসা পোস্ট, যেগুলোর লেখা কেউ সংগ্রহ করতে পারবে না: %L1</translation>
    </message>
    <message>
        <source>Could not make the folder %1. Choose a name that no file has, in a folder that you can write to.</source>
        <translation>%1 ফোল্ডার তৈরি করা যায়নি। লেখার অনুমতি আছে এমন ফোল্ডারে এমন নাম বাছুন যা কোনো ফাইলের নেই।</translation>
    </message>
    <message>
        <source>Could not remove %1, which is from an older export. Remove it, and export again.</source>
        <translation>পুরোনো এক্সপোর্টের %1 সরানো যায়নি। সেটি সরিয়ে আবার এক্সপোর্ট করুন।</translation>
    </message>
    <message>
        <source>The instructions go with every post. Keep them under %L1 characters.</source>
        <translation>নির্দেশ প্রতিটি পোস্টের সঙ্গে যায়। তা %L1 অক্ষরের কম রাখুন।</translation>
    </message>
    <message>
        <source>You had dealt with that post already, so nothing was changed. Go back to see your answer.</source>
        <translation>ওই পোস্টের কাজ আপনি আগেই করেছেন, তাই কিছু বদলায়নি। আপনার উত্তর দেখতে পেছনে যান।</translation>
    </message>
    <message>
        <source>That was not saved, because the page was out of date. It is up to date now.</source>
        <translation>পৃষ্ঠাটি পুরোনো ছিল বলে ওটি সংরক্ষিত হয়নি। এখন এটি হালনাগাদ।</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>সংরক্ষিত হয়নি।</translation>
    </message>
    <message>
        <source>A study needs a consent text for its workers to agree to.</source>
        <translation>অংশগ্রহণকারীদের রাজি হওয়ার জন্য সমীক্ষায় একটি সম্মতিপত্র দরকার।</translation>
    </message>
    <message>
        <source>A study needs at least one worker and one post for each, and fewer checks than posts.</source>
        <translation>সমীক্ষায় অন্তত একজন অংশগ্রহণকারী ও প্রত্যেকের জন্য একটি পোস্ট দরকার, আর যাচাই হতে হবে পোস্টের চেয়ে কম।</translation>
    </message>
    <message>
        <source>A study needs a completion code, or an address to send its workers back to.</source>
        <translation>সমীক্ষায় একটি সমাপ্তি কোড, অথবা অংশগ্রহণকারীদের ফেরত পাঠানোর ঠিকানা দরকার।</translation>
    </message>
    <message>
        <source>The address to send workers back to must start with https://.</source>
        <translation>অংশগ্রহণকারীদের ফেরত পাঠানোর ঠিকানা https:// দিয়ে শুরু হতে হবে।</translation>
    </message>
    <message>
        <source>%1 · workers: %L2 of %L3 · posts for each: %L4 · checks: %L5</source>
        <translation>%1 · অংশগ্রহণকারী: %L3 জনের মধ্যে %L2 · প্রত্যেকের পোস্ট: %L4 · যাচাই: %L5</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>বন্ধ</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>খোলা</translation>
    </message>
    <message>
        <source>Too few posts have a known answer to serve as checks. Label some posts yourself, or rule on some, and try again.</source>
        <translation>যাচাই হিসেবে দেওয়ার মতো জানা উত্তরের পোস্ট খুব কম। নিজে কিছু পোস্ট লেবেল করুন বা কিছুতে রায় দিন, তারপর আবার চেষ্টা করুন।</translation>
    </message>
    <message>
        <source>This link lacks your participant id. Open it again from the site that sent you.</source>
        <translation>এই লিংকে আপনার অংশগ্রহণকারী আইডি নেই। যে সাইট আপনাকে পাঠিয়েছে সেখান থেকে আবার খুলুন।</translation>
    </message>
    <message>
        <source>This participant id has joined already. Go on in the browser that you began in, or ask the researcher for a new link.</source>
        <translation>এই অংশগ্রহণকারী আইডি আগেই যোগ দিয়েছে। যে ব্রাউজারে শুরু করেছিলেন সেখানে চালিয়ে যান, অথবা গবেষকের কাছে নতুন লিংক চান।</translation>
    </message>
    <message>
        <source>This study is closed.</source>
        <translation>এই সমীক্ষা বন্ধ হয়ে গেছে।</translation>
    </message>
    <message>
        <source>This study has all the participants that it needs.</source>
        <translation>এই সমীক্ষায় প্রয়োজনীয় সব অংশগ্রহণকারী পাওয়া গেছে।</translation>
    </message>
    <message>
        <source>You could not be signed in. Reload the page.</source>
        <translation>আপনাকে সাইন ইন করানো যায়নি। পৃষ্ঠাটি আবার লোড করুন।</translation>
    </message>
    <message>
        <source>%1 was written by a newer Crivo. Update Crivo to use it.</source>
        <translation>%1 Crivo-র নতুন সংস্করণে লেখা। এটি ব্যবহার করতে Crivo আপডেট করুন।</translation>
    </message>
    <message>
        <source>Could not make the folder %1. Check that you may write there.</source>
        <translation>%1 ফোল্ডার তৈরি করা যায়নি। সেখানে লেখার অনুমতি আছে কি না দেখুন।</translation>
    </message>
    <message>
        <source>%1 is read-only, so it cannot take anyone&apos;s labels.</source>
        <translation>%1 শুধু পড়া যায়, তাই এটি কারও লেবেল নিতে পারে না।</translation>
    </message>
    <message>
        <source>This copy syncs with the team&apos;s server as %1, and takes only their own work. Serve from a copy that has joined with the account of the database&apos;s owner.</source>
        <translation>এই কপি %1 হিসেবে দলের সার্ভারের সঙ্গে সিঙ্ক হয়, আর শুধু তাঁরই কাজ নেয়। ডেটাবেসের মালিকের অ্যাকাউন্ট দিয়ে যোগ দেওয়া কপি থেকে সার্ভ করুন।</translation>
    </message>
    <message>
        <source>%1 has not been invited from this computer.</source>
        <translation>এই কম্পিউটার থেকে %1-কে আমন্ত্রণ জানানো হয়নি।</translation>
    </message>
    <message>
        <source>revoked</source>
        <translation>প্রত্যাহৃত</translation>
    </message>
    <message>
        <source>invited</source>
        <translation>আমন্ত্রিত</translation>
    </message>
    <message>
        <source>online</source>
        <translation>অনলাইন</translation>
    </message>
    <message>
        <source>away</source>
        <translation>অনুপস্থিত</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>শেষ করেছেন</translation>
    </message>
    <message>
        <source>“%1” is not the address of a page. Give one such as https://label.example.org.</source>
        <translation>“%1” কোনো পৃষ্ঠার ঠিকানা নয়। https://label.example.org-এর মতো একটি ঠিকানা দিন।</translation>
    </message>
    <message>
        <source>Posts would travel to %1 unencrypted. Give an address that starts with https.</source>
        <translation>পোস্টগুলো এনক্রিপশন ছাড়াই %1-এ যাবে। https দিয়ে শুরু হয় এমন ঠিকানা দিন।</translation>
    </message>
    <message>
        <source>Each phase is tested on its random posts with blind answers. They stand for the posts that had no label when it began.</source>
        <translation>প্রতিটি পর্ব তার ব্লাইন্ড উত্তরসহ দৈব পোস্টে পরীক্ষা করা হয়। পর্ব শুরুর সময় যেসব পোস্টের লেবেল ছিল না, এগুলো তাদের প্রতিনিধিত্ব করে।</translation>
    </message>
    <message>
        <source>A phase has too few random posts with blind answers, so all the labelled posts of each phase are tested. The figures describe only those posts.</source>
        <translation>একটি পর্বে ব্লাইন্ড উত্তরসহ দৈব পোস্ট খুব কম, তাই প্রতিটি পর্বের লেবেল করা সব পোস্ট পরীক্ষা করা হয়। সংখ্যাগুলো শুধু ওই পোস্টগুলোরই বর্ণনা দেয়।</translation>
    </message>
    <message>
        <source>There are too few labels to tell whether tuning helps. Label at least 20 posts, with five that differ from the rest.</source>
        <translation>টিউনে লাভ হয় কি না বোঝার মতো যথেষ্ট লেবেল নেই। অন্তত 20টি পোস্ট লেবেল করুন, যার পাঁচটি বাকিগুলো থেকে আলাদা।</translation>
    </message>
    <message>
        <source>The tuned encoder is now in use. On held-out labels, macro-F1 went from %L1 to %L2, and the loss from %L3 to %L4.</source>
        <translation>টিউন করা এনকোডার এখন চালু। আলাদা রাখা লেবেলে ম্যাক্রো-F1 %L1 থেকে %L2 হয়েছে, আর লস %L3 থেকে %L4।</translation>
    </message>
    <message>
        <source>Tuning did not help, so the encoder is as it was. On held-out labels, macro-F1 went from %L1 to %L2, and the loss from %L3 to %L4.</source>
        <translation>টিউনে লাভ হয়নি, তাই এনকোডার আগের মতোই আছে। আলাদা রাখা লেবেলে ম্যাক্রো-F1 %L1 থেকে %L2 হয়েছে, আর লস %L3 থেকে %L4।</translation>
    </message>
    <message>
        <source>Posts were erased or the encoder was changed during tuning, so the result was thrown away. Tune again.</source>
        <translation>টিউনের সময় পোস্ট মোছা হয়েছে বা এনকোডার বদলানো হয়েছে, তাই ফল বাতিল করা হয়েছে। আবার টিউন করুন।</translation>
    </message>
    <message>
        <source>The borrowed posts are too few to learn from. Borrow a corpus that has at least five posts with a label and five without it.</source>
        <translation>শেখার জন্য ধার করা পোস্ট খুব কম। এমন কর্পাস ধার করুন যাতে কোনো লেবেলসহ অন্তত পাঁচটি এবং সেটি ছাড়া পাঁচটি পোস্ট আছে।</translation>
    </message>
    <message>
        <source>There is no disagreement to show.</source>
        <translation>দেখানোর মতো কোনো মতভেদ নেই।</translation>
    </message>
    <message>
        <source>It disagrees with people on these posts. If you edit the prompt to suit them, try another sample afterwards, since this one will score too high.</source>
        <translation>এই পোস্টগুলোতে এটি মানুষের সঙ্গে একমত নয়। এগুলোর সঙ্গে মিলিয়ে প্রম্পট বদলালে পরে অন্য নমুনায় পরখ করুন, কারণ এটিতে স্কোর বেশি দেখাবে।</translation>
    </message>
    <message>
        <source>The trial of the prompt</source>
        <translation>প্রম্পটের পরখ</translation>
    </message>
    <message>
        <source>Could not make a certificate for %1.</source>
        <translation>%1-এর জন্য সার্টিফিকেট তৈরি করা যায়নি।</translation>
    </message>
    <message>
        <source>%1 holds no certificate in PEM format.</source>
        <translation>%1-এ PEM ফরম্যাটের কোনো সার্টিফিকেট নেই।</translation>
    </message>
    <message>
        <source>%1 does not hold the certificate&apos;s private key, in PEM format and with no password.</source>
        <translation>%1-এ সার্টিফিকেটের প্রাইভেট কী PEM ফরম্যাটে ও পাসওয়ার্ড ছাড়া অবস্থায় নেই।</translation>
    </message>
    <message>
        <source>Could not write %1: %2.</source>
        <translation>%1 লেখা যায়নি: %2।</translation>
    </message>
    <message>
        <source>Another program is using port %1. Choose another port.</source>
        <translation>অন্য একটি প্রোগ্রাম %1 পোর্ট ব্যবহার করছে। অন্য পোর্ট বাছুন।</translation>
    </message>
    <message>
        <source>Could not listen on %1, port %2: %3.</source>
        <translation>%1-এর %2 পোর্টে সংযোগ নেওয়া যায়নি: %3।</translation>
    </message>
    <message>
        <source>This page works only at an address that starts with https.</source>
        <translation>এই পৃষ্ঠা শুধু https দিয়ে শুরু হওয়া ঠিকানায় কাজ করে।</translation>
    </message>
    <message>
        <source>“%1” is not an IP address. 0.0.0.0 stands for all that this computer has.</source>
        <translation>“%1” কোনো IP ঠিকানা নয়। 0.0.0.0 মানে এই কম্পিউটারের সব ঠিকানা।</translation>
    </message>
    <message>
        <source>Two leads changed the same lines of “%1”.</source>
        <translation>দুজন দলপ্রধান “%1”-এর একই লাইন বদলেছেন।</translation>
    </message>
    <message>
        <source>No guideline has changed.</source>
        <translation>কোনো নির্দেশিকা বদলায়নি।</translation>
    </message>
    <message>
        <source>Nothing in the codebook has these words.</source>
        <translation>কোডবুকের কোথাও এই শব্দগুলো নেই।</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L2টির মধ্যে %L1</translation>
    </message>
    <message>
        <source>No labels are mixed up in the posts that two people have labelled.</source>
        <translation>দুজন যে পোস্টগুলো লেবেল করেছেন, তাতে কোনো লেবেল গুলিয়ে যায়নি।</translation>
    </message>
    <message>
        <source>There is no new feedback.</source>
        <translation>নতুন কোনো মতামত নেই।</translation>
    </message>
    <message>
        <source>No note waits for a reply.</source>
        <translation>কোনো নোট জবাবের অপেক্ষায় নেই।</translation>
    </message>
    <message>
        <source>The share of all posts that are “%1”.</source>
        <translation>সব পোস্টের যে অংশ “%1”।</translation>
    </message>
    <message>
        <source>This step cannot be skipped: %1.</source>
        <translation>এই ধাপ এড়ানো যায় না: %1।</translation>
    </message>
    <message>
        <source>Next step: %1</source>
        <translation>পরের ধাপ: %1</translation>
    </message>
    <message>
        <source>To skip this step, add --skip.</source>
        <translation>এই ধাপ এড়াতে --skip যোগ করুন।</translation>
    </message>
    <message>
        <source>The post “%1” has no ruling. Give its right answer with `crivo rule`.</source>
        <translation>“%1” পোস্টে রায় নেই। `crivo rule` দিয়ে এর সঠিক উত্তর দিন।</translation>
    </message>
    <message>
        <source>Pass mark: %L1% · posts in one attempt: %L2 · attempts: %L3</source>
        <translation>পাস নম্বর: %L1% · প্রতি চেষ্টায় পোস্ট: %L2 · চেষ্টা: %L3</translation>
    </message>
    <message>
        <source>Practice is not required.</source>
        <translation>অনুশীলন বাধ্যতামূলক নয়।</translation>
    </message>
    <message>
        <source>To put turns in order, choose the column that says which thread each is in.</source>
        <translation>পালাগুলো ক্রমে সাজাতে, কোনটি কোন থ্রেডের তা যে কলামে আছে সেটি বাছুন।</translation>
    </message>
    <message>
        <source>To tell the rows that have no label, choose the column of labels.</source>
        <translation>লেবেলহীন সারি চিনতে লেবেলের কলাম বাছুন।</translation>
    </message>
    <message>
        <source>The turn “%1” is no whole number. Choose another column of turn numbers, or none.</source>
        <translation>পালা “%1” পূর্ণসংখ্যা নয়। পালার নম্বরের অন্য কলাম বাছুন, অথবা কোনোটিই নয়।</translation>
    </message>
    <message>
        <source>The column “%1” holds no list of turns here. Each turn must be a text, or an object with a text.</source>
        <translation>এখানে “%1” কলামে পালার তালিকা নেই। প্রতিটি পালা একটি টেক্সট, অথবা টেক্সটসহ অবজেক্ট হতে হবে।</translation>
    </message>
    <message>
        <source>dialogues with no turns</source>
        <translation>পালাহীন সংলাপ</translation>
    </message>
    <message>
        <source>labels in rows that are context only</source>
        <translation>শুধু প্রসঙ্গের সারিতে থাকা লেবেল</translation>
    </message>
    <message>
        <source>The span %1 marks nothing. Its end must be after its start.</source>
        <translation>স্প্যান %1 কিছুই চিহ্নিত করে না। এর শেষ শুরুর পরে হতে হবে।</translation>
    </message>
    <message>
        <source>The span %1 is outside its text, which has a length of %2.</source>
        <translation>স্প্যান %1 টেক্সটের বাইরে, যার দৈর্ঘ্য %2।</translation>
    </message>
    <message>
        <source>The span %1 starts or ends inside a character.</source>
        <translation>স্প্যান %1 একটি অক্ষরের মাঝখানে শুরু বা শেষ হয়েছে।</translation>
    </message>
    <message>
        <source>The span %1 marks “%2”, but its quote is “%3”.</source>
        <translation>স্প্যান %1 “%2” চিহ্নিত করে, কিন্তু এর উদ্ধৃতি “%3”।</translation>
    </message>
    <message>
        <source>%1 Correct it. Offsets count from 0, and the end is excluded.</source>
        <translation>%1 এটি ঠিক করুন। অফসেট 0 থেকে গোনা হয়, আর শেষটি ধরা হয় না।</translation>
    </message>
    <message>
        <source>%1 Correct it, or choose what the file&apos;s offsets count.</source>
        <translation>%1 এটি ঠিক করুন, অথবা ফাইলের অফসেট কী গোনে তা বাছুন।</translation>
    </message>
    <message>
        <source>The token “%1” is not in the text after the tokens before it. Correct it, or choose the column of tokens as the text.</source>
        <translation>টেক্সটে আগের টোকেনগুলোর পরে “%1” টোকেনটি নেই। এটি ঠিক করুন, অথবা টোকেনের কলামকে টেক্সট হিসেবে বাছুন।</translation>
    </message>
    <message>
        <source>Tags: %1. Tokens: %2. List one tag for each token.</source>
        <translation>ট্যাগ: %1। টোকেন: %2। প্রতিটি টোকেনের জন্য একটি ট্যাগ দিন।</translation>
    </message>
    <message>
        <source>The phrase “%1” is not in the text. Spell it exactly as the post does.</source>
        <translation>“%1” শব্দগুচ্ছটি টেক্সটে নেই। পোস্টে যেমন আছে ঠিক তেমন বানানে লিখুন।</translation>
    </message>
    <message>
        <source>A span here starts or ends in markup or white space that the stored post does not have. Correct it, or import the text as it is.</source>
        <translation>এখানে একটি স্প্যান এমন মার্কআপ বা ফাঁকা জায়গায় শুরু বা শেষ হয়েছে যা সংরক্ষিত পোস্টে নেই। এটি ঠিক করুন, অথবা টেক্সট যেমন আছে তেমনই ইমপোর্ট করুন।</translation>
    </message>
    <message>
        <source>This is not a list of spans. Write each as [start, end], as [start, end, label], or as an object with “start” and “end” or with “quote”.</source>
        <translation>এটি স্প্যানের তালিকা নয়। প্রতিটি লিখুন [শুরু, শেষ] বা [শুরু, শেষ, লেবেল] আকারে, অথবা “start” ও “end” কিংবা “quote” থাকা অবজেক্ট হিসেবে।</translation>
    </message>
    <message>
        <source>The tags are numbers, and the file does not say what they stand for. Save them as names, such as O and B-slur.</source>
        <translation>ট্যাগগুলো সংখ্যা, আর সেগুলোর অর্থ ফাইলে বলা নেই। O ও B-slur-এর মতো নাম হিসেবে সংরক্ষণ করুন।</translation>
    </message>
    <message>
        <source>The offset %1 is listed twice. If these numbers are tags, save them as names, such as O and B-slur.</source>
        <translation>অফসেট %1 দুবার আছে। এই সংখ্যাগুলো ট্যাগ হলে O ও B-slur-এর মতো নাম হিসেবে সংরক্ষণ করুন।</translation>
    </message>
    <message>
        <source>“%1” is not an offset. Offsets are whole numbers from 0.</source>
        <translation>“%1” অফসেট নয়। অফসেট হলো 0 থেকে শুরু হওয়া পূর্ণসংখ্যা।</translation>
    </message>
    <message>
        <source>This line does not have a token first and a BIO tag last: “%1”. Correct it, and put a blank line between posts.</source>
        <translation>এই লাইনের শুরুতে টোকেন ও শেষে BIO ট্যাগ নেই: “%1”। এটি ঠিক করুন, আর পোস্টগুলোর মাঝে একটি ফাঁকা লাইন দিন।</translation>
    </message>
    <message>
        <source>This post has more than %L1 tokens, which is the limit. Put a blank line between posts.</source>
        <translation>এই পোস্ট %L1টি টোকেনের সীমা ছাড়িয়েছে। পোস্টগুলোর মাঝে একটি ফাঁকা লাইন দিন।</translation>
    </message>
    <message>
        <source>the rarest label of “%1”</source>
        <translation>“%1”-এর সবচেয়ে বিরল লেবেল</translation>
    </message>
    <message>
        <source>“%1: %2”</source>
        <translation>“%1: %2”</translation>
    </message>
    <message>
        <source>That text is too long. The limit is %L1 characters.</source>
        <translation>লেখাটি বেশি লম্বা। সীমা %L1টি অক্ষর।</translation>
    </message>
    <message>
        <source>%1 has no note on this post.</source>
        <translation>এই পোস্টে %1-এর কোনো নোট নেই।</translation>
    </message>
    <message>
        <source>You can label other posts once you have passed the practice.</source>
        <translation>অনুশীলনে পাস করলে আপনি অন্য পোস্ট লেবেল করতে পারবেন।</translation>
    </message>
    <message>
        <source>%1: %2 (you answered: %3)</source>
        <translation>%1: %2 (আপনার উত্তর: %3)</translation>
    </message>
    <message>
        <source>This post no longer has a known answer</source>
        <translation>এই পোস্টের আর কোনো জানা উত্তর নেই</translation>
    </message>
    <message>
        <source>Partly right. The team&apos;s answer differs in this:</source>
        <translation>আংশিক সঠিক। দলের উত্তর এখানে আলাদা:</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>সঠিক।</translation>
    </message>
    <message>
        <source>Not right. The team&apos;s answer is:</source>
        <translation>সঠিক নয়। দলের উত্তর:</translation>
    </message>
    <message>
        <source>A lead ruled as you answered</source>
        <translation>দলপ্রধান আপনার উত্তরের মতোই রায় দিয়েছেন</translation>
    </message>
    <message>
        <source>A lead has ruled on this post</source>
        <translation>দলপ্রধান এই পোস্টে রায় দিয়েছেন</translation>
    </message>
    <message>
        <source>Reply to your note: %1</source>
        <translation>আপনার নোটের জবাব: %1</translation>
    </message>
    <message>
        <source>A lead has replied to your note</source>
        <translation>দলপ্রধান আপনার নোটের জবাব দিয়েছেন</translation>
    </message>
    <message>
        <source>Practice · %L1 of %L2</source>
        <translation>অনুশীলন · %L2টির মধ্যে %L1</translation>
    </message>
    <message>
        <source>You cannot start yet</source>
        <translation>আপনি এখনো শুরু করতে পারবেন না</translation>
    </message>
    <message>
        <source>You have not passed the practice</source>
        <translation>আপনি অনুশীলনে পাস করেননি</translation>
    </message>
    <message>
        <source>You have finished your assignment</source>
        <translation>আপনার বরাদ্দ কাজ শেষ</translation>
    </message>
    <message>
        <source>All your answers in this phase are saved. You can stop here, or go on with other posts.</source>
        <translation>এই পর্বে আপনার সব উত্তর সংরক্ষিত হয়েছে। এখানে থামতে পারেন, অথবা অন্য পোস্ট নিয়ে এগোতে পারেন।</translation>
    </message>
    <message>
        <source>This post is an example in the codebook, where everyone can read its answer. Choose another for practice.</source>
        <translation>এই পোস্ট কোডবুকের একটি উদাহরণ, সেখানে সবাই এর উত্তর পড়তে পারেন। অনুশীলনের জন্য অন্যটি বাছুন।</translation>
    </message>
    <message>
        <source>The pass mark is a share of the answers, from 0 to 1.</source>
        <translation>পাস নম্বর হলো উত্তরের একটি অংশ, 0 থেকে 1 পর্যন্ত।</translation>
    </message>
    <message>
        <source>Free text is not scored, so this practice cannot have a pass mark.</source>
        <translation>মুক্ত লেখায় নম্বর দেওয়া হয় না, তাই এই অনুশীলনে পাস নম্বর রাখা যায় না।</translation>
    </message>
    <message>
        <source>Practice needs at least one attempt, with at least one post.</source>
        <translation>অনুশীলনে অন্তত একটি পোস্টসহ অন্তত একটি চেষ্টা লাগে।</translation>
    </message>
    <message>
        <source>The practice set is empty. Add some posts to it first.</source>
        <translation>অনুশীলন সেট খালি। আগে এতে কিছু পোস্ট যোগ করুন।</translation>
    </message>
    <message>
        <source>needs no practice</source>
        <translation>অনুশীলন লাগবে না</translation>
    </message>
    <message>
        <source>has not started</source>
        <translation>শুরু করেননি</translation>
    </message>
    <message>
        <source>can try again</source>
        <translation>আবার চেষ্টা করতে পারেন</translation>
    </message>
    <message>
        <source>practising</source>
        <translation>অনুশীলন করছেন</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>পাস করেছেন</translation>
    </message>
    <message>
        <source>admitted by a lead</source>
        <translation>দলপ্রধান অনুমতি দিয়েছেন</translation>
    </message>
    <message>
        <source>did not pass</source>
        <translation>পাস করেননি</translation>
    </message>
    <message>
        <source>needs new practice posts</source>
        <translation>অনুশীলনের নতুন পোস্ট লাগবে</translation>
    </message>
    <message>
        <source>Right answers: %L1 of %L2.</source>
        <translation>সঠিক উত্তর: %L2টির মধ্যে %L1টি।</translation>
    </message>
    <message>
        <source>You did not pass.</source>
        <translation>আপনি পাস করেননি।</translation>
    </message>
    <message>
        <source>To pass, you must answer at least half of the posts.</source>
        <translation>পাস করতে অন্তত অর্ধেক পোস্টের উত্তর দিতে হবে।</translation>
    </message>
    <message>
        <source>The pass mark is %L1%.</source>
        <translation>পাস নম্বর %L1%।</translation>
    </message>
    <message>
        <source>You have finished the practice. Real work starts with the next post.</source>
        <translation>আপনার অনুশীলন শেষ। পরের পোস্ট থেকে আসল কাজ শুরু।</translation>
    </message>
    <message>
        <source>You have seen the practice posts before. A lead can add new ones, or let you start.</source>
        <translation>অনুশীলনের পোস্টগুলো আপনি আগেই দেখেছেন। দলপ্রধান নতুন পোস্ট যোগ করতে পারেন, অথবা আপনাকে শুরু করতে দিতে পারেন।</translation>
    </message>
    <message>
        <source>You have no attempt left. A lead can give you another, or let you start.</source>
        <translation>আপনার আর চেষ্টার সুযোগ নেই। দলপ্রধান আরেকটি সুযোগ দিতে পারেন, অথবা আপনাকে শুরু করতে দিতে পারেন।</translation>
    </message>
    <message>
        <source>Read the codebook again. Then you can try once more, with new posts.</source>
        <translation>কোডবুক আবার পড়ুন। তারপর নতুন পোস্ট নিয়ে আরেকবার চেষ্টা করতে পারবেন।</translation>
    </message>
    <message>
        <source>Annotators mixed up “%3” on %L1 of the %L2 posts that got one of these labels.</source>
        <translation>এই লেবেলগুলোর একটি পাওয়া %L2টি পোস্টের %L1টিতে অ্যানোটেটররা “%3” গুলিয়ে ফেলেছেন।</translation>
    </message>
    <message>
        <source>Asked only if “%1” is: %2.</source>
        <translation>শুধু তখনই জিজ্ঞেস করা হয় যখন “%1” হলো: %2।</translation>
    </message>
    <message>
        <source>Version %1, of %2.</source>
        <translation>সংস্করণ %1, তারিখ %2।</translation>
    </message>
    <message>
        <source>The examples are real posts, and may be offensive.</source>
        <translation>উদাহরণগুলো আসল পোস্ট, তাই আপত্তিকর হতে পারে।</translation>
    </message>
    <message>
        <source>Codebook</source>
        <translation>কোডবুক</translation>
    </message>
    <message>
        <source>A codebook is exported as .md, .html or .tex. Give the file one of these endings.</source>
        <translation>কোডবুক .md, .html বা .tex হিসেবে এক্সপোর্ট হয়। ফাইলের নামের শেষে এগুলোর একটি দিন।</translation>
    </message>
    <message>
        <source>%1 cannot be read. Check that the file exists.</source>
        <translation>%1 পড়া যাচ্ছে না। ফাইলটি আছে কি না দেখুন।</translation>
    </message>
    <message>
        <source>%1 is too long for a codebook. Import a part of it.</source>
        <translation>%1 কোডবুকের জন্য বেশি লম্বা। এর একটি অংশ ইমপোর্ট করুন।</translation>
    </message>
    <message>
        <source>%1 is damaged, or of another kind. Save it as a Word document (.docx), or as Markdown in UTF-8.</source>
        <translation>%1 নষ্ট, অথবা অন্য ধরনের। এটি Word ডকুমেন্ট (.docx) বা UTF-8-এ Markdown হিসেবে সংরক্ষণ করুন।</translation>
    </message>
    <message>
        <source>%1 has no text for the codebook.</source>
        <translation>%1-এ কোডবুকের জন্য কোনো লেখা নেই।</translation>
    </message>
    <message>
        <source>Sections read: %L1</source>
        <translation>পড়া বিভাগ: %L1</translation>
    </message>
    <message>
        <source>Left as they were, since no heading with their name has text: %1</source>
        <translation>আগের মতোই রাখা হয়েছে, কারণ এদের নামের কোনো শিরোনামে লেখা নেই: %1</translation>
    </message>
    <message>
        <source>Pictures and text boxes left out: %L1</source>
        <translation>বাদ দেওয়া ছবি ও টেক্সট বক্স: %L1</translation>
    </message>
    <message>
        <source>Counter-example (%1):</source>
        <translation>বিপরীত উদাহরণ (%1):</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>উদাহরণ:</translation>
    </message>
    <message>
        <source>Example (%1):</source>
        <translation>উদাহরণ (%1):</translation>
    </message>
    <message>
        <source>That post is no longer in the project.</source>
        <translation>ওই পোস্ট আর প্রকল্পে নেই।</translation>
    </message>
    <message>
        <source>“%1” is not a choice of labels. Rule on the post under Review.</source>
        <translation>“%1” লেবেল বাছাইয়ের প্রশ্ন নয়। পর্যালোচনায় গিয়ে পোস্টে রায় দিন।</translation>
    </message>
    <message>
        <source>Choose the label that the post has, and another one that it does not have.</source>
        <translation>পোস্টটির যে লেবেল আছে সেটি, এবং নেই এমন আরেকটি বাছুন।</translation>
    </message>
    <message>
        <source>You have yet to label this post yourself. Do that first.</source>
        <translation>এই পোস্ট আপনার নিজের লেবেল করা বাকি। আগে সেটি করুন।</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>ভূমিকা</translation>
    </message>
    <message>
        <source>The codebook has no version %1. The latest is %2.</source>
        <translation>কোডবুকের %1 নম্বর সংস্করণ নেই। সর্বশেষটি %2।</translation>
    </message>
    <message>
        <source>“%1” has two versions of some lines, between &lt;&lt;&lt;&lt;&lt;&lt;&lt; and &gt;&gt;&gt;&gt;&gt;&gt;&gt;. Keep what you want, and delete the rest and the marks.</source>
        <translation>“%1”-এ &lt;&lt;&lt;&lt;&lt;&lt;&lt; ও &gt;&gt;&gt;&gt;&gt;&gt;&gt; চিহ্নের মাঝে কিছু লাইনের দুটি সংস্করণ আছে। যা চান রাখুন, বাকিটা ও চিহ্নগুলো মুছে দিন।</translation>
    </message>
    <message>
        <source>Too few posts have spans to measure the tagger. Mark a few more.</source>
        <translation>ট্যাগার মাপার মতো যথেষ্ট পোস্টে স্প্যান নেই। আরও কয়েকটি চিহ্নিত করুন।</translation>
    </message>
    <message>
        <source>The fast tagger: character F1 %L1 (95% interval: %L2 to %L3)</source>
        <translation>দ্রুত ট্যাগার: অক্ষরভিত্তিক F1 %L1 (95% ব্যবধান: %L2 থেকে %L3)</translation>
    </message>
    <message>
        <source>The fast tagger, on the marked posts only: character F1 %L1 (95% interval: %L2 to %L3)</source>
        <translation>দ্রুত ট্যাগার, শুধু চিহ্নিত পোস্টে: অক্ষরভিত্তিক F1 %L1 (95% ব্যবধান: %L2 থেকে %L3)</translation>
    </message>
    <message>
        <source>It is the mean over %L1 posts, each tagged by a model that did not train on it. Marking nothing would score %L2. Posts with tied spans are left out.</source>
        <translation>এটি %L1টি পোস্টের গড়; প্রতিটি ট্যাগ করেছে এমন মডেল যা সেটিতে প্রশিক্ষণ নেয়নি। কিছু চিহ্নিত না করলে স্কোর হতো %L2। স্প্যানে টাই থাকা পোস্ট বাদ দেওয়া হয়েছে।</translation>
    </message>
    <message>
        <source>Posts with no blind answer are left out (posts: %L1).</source>
        <translation>ব্লাইন্ড উত্তর নেই এমন পোস্ট বাদ গেছে (পোস্ট: %L1)।</translation>
    </message>
    <message>
        <source>No post is labelled yet.</source>
        <translation>এখনো কোনো পোস্ট লেবেল করা হয়নি।</translation>
    </message>
    <message>
        <source>A data statement (%1) accompanies the corpus.</source>
        <translation>কর্পাসের সঙ্গে একটি ডেটা বিবৃতি (%1) আছে।</translation>
    </message>
    <message>
        <source>This is a demo: its posts are model-written, and its annotators are simulated.</source>
        <translation>এটি একটি ডেমো: পোস্টগুলো মডেলের লেখা, আর অ্যানোটেটররা কাল্পনিক।</translation>
    </message>
    <message>
        <source>We managed the annotation with Crivo %1.</source>
        <translation>আমরা Crivo %1 দিয়ে অ্যানোটেশন পরিচালনা করেছি।</translation>
    </message>
    <message>
        <source>One annotator labelled %1 of %2 posts for %3.</source>
        <translation>একজন অ্যানোটেটর %2টির মধ্যে %1টি পোস্ট %3 বিষয়ে লেবেল করেছেন।</translation>
    </message>
    <message>
        <source>A team of %1 annotators labelled %2 of %3 posts for %4.</source>
        <translation>%1 জন অ্যানোটেটরের একটি দল %3টির মধ্যে %2টি পোস্ট %4 বিষয়ে লেবেল করেছে।</translation>
    </message>
    <message>
        <source>Two annotators read %1 of these posts.</source>
        <translation>এর মধ্যে %1টি পোস্ট দুজন অ্যানোটেটর পড়েছেন।</translation>
    </message>
    <message>
        <source>Up to %1 annotators read a post, and at least two read %2 of them.</source>
        <translation>একটি পোস্ট সর্বোচ্চ %1 জন অ্যানোটেটর পড়েছেন, আর %2টি পোস্ট পড়েছেন অন্তত দুজন।</translation>
    </message>
    <message>
        <source>Of the annotators, %1 passed a practice test with a pass mark of %2.</source>
        <translation>অ্যানোটেটরদের মধ্যে %1 জন অনুশীলন পরীক্ষায় পাস করেছেন, যার পাস নম্বর ছিল %2।</translation>
    </message>
    <message>
        <source>The guidelines were revised during the annotation.</source>
        <translation>অ্যানোটেশন চলাকালে নির্দেশিকা সংশোধন করা হয়েছে।</translation>
    </message>
    <message>
        <source>We drew %1 of the labelled posts at random, from the corpus or from a part of it.</source>
        <translation>লেবেল করা পোস্টের %1টি আমরা কর্পাস বা তার কোনো অংশ থেকে দৈবভাবে নিয়েছি।</translation>
    </message>
    <message>
        <source>We drew %1 of the labelled posts at random.</source>
        <translation>লেবেল করা পোস্টের %1টি আমরা দৈবভাবে নিয়েছি।</translation>
    </message>
    <message>
        <source>A model picked %1 of the labelled posts, by active learning (%2).</source>
        <translation>লেবেল করা পোস্টের %1টি একটি মডেল অ্যাক্টিভ লার্নিংয়ের মাধ্যমে বেছেছে (%2)।</translation>
    </message>
    <message>
        <source>We sampled %1 of the labelled posts by group, author or thread, or from a part of the corpus.</source>
        <translation>লেবেল করা পোস্টের %1টি আমরা গ্রুপ, লেখক বা থ্রেড অনুযায়ী, অথবা কর্পাসের কোনো অংশ থেকে নিয়েছি।</translation>
    </message>
    <message>
        <source>A lead chose %1 of the labelled posts.</source>
        <translation>লেবেল করা পোস্টের %1টি একজন লিড বেছেছেন।</translation>
    </message>
    <message>
        <source>Annotators chose %1 of the labelled posts themselves.</source>
        <translation>লেবেল করা পোস্টের %1টি অ্যানোটেটররা নিজেরাই বেছেছেন।</translation>
    </message>
    <message>
        <source>For %1 of the posts, the labels were imported, and Crivo has no record of how the posts were chosen.</source>
        <translation>%1টি পোস্টের লেবেল ইমপোর্ট করা, আর পোস্টগুলো কীভাবে বাছা হয়েছিল তার রেকর্ড Crivo-র কাছে নেই।</translation>
    </message>
    <message>
        <source>Of all answers, %1 were given after seeing a model&apos;s suggestion or another answer.</source>
        <translation>সব উত্তরের %1 দেওয়া হয়েছে মডেলের পরামর্শ বা অন্য উত্তর দেখার পরে।</translation>
    </message>
    <message>
        <source>Of all answers, %1 were not blind: the annotator may have seen a suggestion, a score or another answer.</source>
        <translation>সব উত্তরের %1 ব্লাইন্ড ছিল না: অ্যানোটেটর হয়তো পরামর্শ, স্কোর বা অন্য উত্তর দেখেছিলেন।</translation>
    </message>
    <message>
        <source>A logistic regression on words and their character n-grams suggested spans.</source>
        <translation>শব্দ ও তার অক্ষরের এন-গ্রামের ওপর একটি লজিস্টিক রিগ্রেশন স্প্যানের পরামর্শ দিয়েছে।</translation>
    </message>
    <message>
        <source>A logistic regression on words and their character n-grams suggested spans, in the end together with a fine-tuned token classifier.</source>
        <translation>শব্দ ও তার অক্ষরের এন-গ্রামের ওপর একটি লজিস্টিক রিগ্রেশন স্প্যানের পরামর্শ দিয়েছে, শেষ দিকে একটি ফাইন-টিউন করা টোকেন ক্লাসিফায়ারের সঙ্গে মিলে।</translation>
    </message>
    <message>
        <source>Its final version also used embeddings from %1.</source>
        <translation>এর চূড়ান্ত সংস্করণে %1-এর এমবেডিংও ব্যবহার হয়েছে।</translation>
    </message>
    <message>
        <source>Its final version also used embeddings from %1, with a trained adapter.</source>
        <translation>এর চূড়ান্ত সংস্করণে প্রশিক্ষিত অ্যাডাপ্টারসহ %1-এর এমবেডিংও ব্যবহার হয়েছে।</translation>
    </message>
    <message>
        <source>An ensemble that was trained on the same labels added its votes.</source>
        <translation>একই লেবেলে প্রশিক্ষিত একটি এনসেম্বল তার ভোট যোগ করেছে।</translation>
    </message>
    <message>
        <source>MASI distance; %1</source>
        <translation>MASI দূরত্ব; %1</translation>
    </message>
    <message>
        <source>ordinal</source>
        <translation>ক্রমবাচক</translation>
    </message>
    <message>
        <source>interval</source>
        <translation>ব্যবধানমূলক</translation>
    </message>
    <message>
        <source>unitising, over characters; %1</source>
        <translation>ইউনিটাইজিং, অক্ষরভিত্তিক; %1</translation>
    </message>
    <message>
        <source>nominal</source>
        <translation>নামবাচক</translation>
    </message>
    <message>
        <source>%1 [%2, %3] for “%4” (n = %5; %6)</source>
        <translation>“%4”-এর জন্য %1 [%2, %3] (n = %5; %6)</translation>
    </message>
    <message>
        <source>Agreement between annotators could not be measured.</source>
        <translation>অ্যানোটেটরদের মতৈক্য মাপা যায়নি।</translation>
    </message>
    <message>
        <source>We measured agreement with Krippendorff&apos;s alpha (%1) on the n posts with independent answers, before adjudication, with 95% intervals from a Bayesian bootstrap (%2).</source>
        <translation>আমরা রায়ের আগে, স্বাধীন উত্তর থাকা nটি পোস্টে ক্রিপেনডর্ফের আলফা (%1) দিয়ে মতৈক্য মেপেছি; 95% ব্যবধান নেওয়া হয়েছে বেইজীয় বুটস্ট্র্যাপ (%2) থেকে।</translation>
    </message>
    <message>
        <source>Alpha was %1.</source>
        <translation>আলফা ছিল %1।</translation>
    </message>
    <message>
        <source>Where answers differed, a majority vote decided.</source>
        <translation>উত্তর আলাদা হলে সংখ্যাগরিষ্ঠ ভোটে সিদ্ধান্ত হয়েছে।</translation>
    </message>
    <message>
        <source>Where answers differed, one vote was enough for a target label, for a label of a multiple choice, or for a span.</source>
        <translation>উত্তর আলাদা হলে উদ্দিষ্ট লেবেল, একাধিক বাছাইয়ের লেবেল বা স্প্যানের জন্য একটি ভোটই যথেষ্ট ছিল।</translation>
    </message>
    <message>
        <source>Where answers differed, we weighed them by each annotator&apos;s error rates (%1).</source>
        <translation>উত্তর আলাদা হলে আমরা প্রত্যেক অ্যানোটেটরের ভুলের হার অনুযায়ী সেগুলোকে গুরুত্ব দিয়েছি (%1)।</translation>
    </message>
    <message>
        <source>On scales we took the median.</source>
        <translation>স্কেলের ক্ষেত্রে আমরা মধ্যমা নিয়েছি।</translation>
    </message>
    <message>
        <source>A lead adjudicated %1 of the posts.</source>
        <translation>একজন দলপ্রধান %1টি পোস্টে রায় দিয়েছেন।</translation>
    </message>
    <message>
        <source>%1 for “%2”</source>
        <translation>“%2”-এ %1টি</translation>
    </message>
    <message>
        <source>Ties leave some posts without a gold answer: %1.</source>
        <translation>টাইয়ের কারণে কিছু পোস্টে গোল্ড উত্তর নেই: %1।</translation>
    </message>
    <message>
        <source>Of all posts, %1 have “%2” for “%3”.</source>
        <translation>সব পোস্টের %1-এ “%3”-এর উত্তর “%2”।</translation>
    </message>
    <message>
        <source>From a random sample of %1 posts, with the other labelled posts as a census, we estimate that %2 of all posts have “%3” for “%4” (95% interval: %5 to %6, after %7; %8).</source>
        <translation>%1টি পোস্টের দৈব নমুনা থেকে, লেবেল করা অন্য পোস্টগুলোকে পূর্ণগণনা ধরে, আমাদের প্রাক্কলন হলো সব পোস্টের %2-এ “%4”-এর উত্তর “%3” (95% ব্যবধান: %5 থেকে %6, %7 অনুসারে; %8)।</translation>
    </message>
    <message>
        <source>A linear classifier labelled another %1 posts for “%2”. These machine labels are marked as such, and no figure above counts them.</source>
        <translation>একটি লিনিয়ার ক্লাসিফায়ার “%2” বিষয়ে আরও %1টি পোস্ট লেবেল করেছে। এগুলো মেশিন লেবেল হিসেবে চিহ্নিত, আর ওপরের কোনো হিসাবে ধরা হয়নি।</translation>
    </message>
    <message>
        <source>The encoder %1 (fingerprint %2).</source>
        <translation>এনকোডার %1 (ফিঙ্গারপ্রিন্ট %2)।</translation>
    </message>
    <message>
        <source>It has Crivo&apos;s adapter for abusive language (%1).</source>
        <translation>এতে অপমানজনক ভাষার জন্য Crivo-র অ্যাডাপ্টার আছে (%1)।</translation>
    </message>
    <message>
        <source>It has an adapter that was tuned in this project (%1).</source>
        <translation>এতে এই প্রকল্পে টিউন করা একটি অ্যাডাপ্টার আছে (%1)।</translation>
    </message>
    <message>
        <source>An ensemble of %1, trained on %2.</source>
        <translation>%1 নিয়ে একটি এনসেম্বল, %2 তারিখে প্রশিক্ষিত।</translation>
    </message>
    <message>
        <source>Its encoder was %1.</source>
        <translation>এর এনকোডার ছিল %1।</translation>
    </message>
    <message>
        <source>Votes for the filter</source>
        <translation>ফিল্টারের জন্য ভোট</translation>
    </message>
    <message>
        <source>Votes for the filter, earlier</source>
        <translation>ফিল্টারের জন্য ভোট, আগে</translation>
    </message>
    <message>
        <source>The filter, which picks posts and suggests answers</source>
        <translation>ফিল্টার, যা পোস্ট বাছে ও উত্তরের পরামর্শ দেয়</translation>
    </message>
    <message>
        <source>Embeddings for the filter</source>
        <translation>ফিল্টারের জন্য এমবেডিং</translation>
    </message>
    <message>
        <source>Suggested spans</source>
        <translation>পরামর্শ দেওয়া স্প্যান</translation>
    </message>
    <message>
        <source>A logistic tagger on each word, its character n-grams and its neighbours.</source>
        <translation>প্রতিটি শব্দ, তার অক্ষরের এন-গ্রাম ও পাশের শব্দের ওপর একটি লজিস্টিক ট্যাগার।</translation>
    </message>
    <message>
        <source>A logistic tagger on each word, its character n-grams and its neighbours, blended with a token classifier that was fine-tuned on the encoder.</source>
        <translation>প্রতিটি শব্দ, তার অক্ষরের এন-গ্রাম ও পাশের শব্দের ওপর একটি লজিস্টিক ট্যাগার, যার সঙ্গে এনকোডারে ফাইন-টিউন করা টোকেন ক্লাসিফায়ার মেশানো।</translation>
    </message>
    <message>
        <source>Extra examples, used only where they helped the filter</source>
        <translation>বাড়তি উদাহরণ, শুধু যেখানে ফিল্টারের কাজে লেগেছে সেখানে ব্যবহৃত</translation>
    </message>
    <message>
        <source>The corpus “%1” (posts: %2).</source>
        <translation>কর্পাস “%1” (পোস্ট: %2)।</translation>
    </message>
    <message>
        <source>The model was Crivo&apos;s method “%1”, calibrated, and retrained as labels came in.</source>
        <translation>মডেলটি ছিল Crivo-র “%1” পদ্ধতি, ক্যালিব্রেট করা এবং লেবেল আসার সঙ্গে সঙ্গে আবার প্রশিক্ষিত।</translation>
    </message>
    <message>
        <source>The model was a calibrated linear support vector machine on word and character n-grams, retrained as labels came in.</source>
        <translation>মডেলটি ছিল শব্দ ও অক্ষরের এন-গ্রামের ওপর ক্যালিব্রেট করা লিনিয়ার সাপোর্ট ভেক্টর মেশিন, লেবেল আসার সঙ্গে সঙ্গে আবার প্রশিক্ষিত।</translation>
    </message>
    <message>
        <source>Used for</source>
        <translation>যে কাজে ব্যবহৃত</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>মডেল</translation>
    </message>
    <message>
        <source>Machine labels for “%1”</source>
        <translation>“%1”-এর মেশিন লেবেল</translation>
    </message>
    <message>
        <source>A calibrated linear support vector machine on word and character n-grams, with the votes of any ensemble that was in use. It was frozen before its audit was drawn.</source>
        <translation>শব্দ ও অক্ষরের এন-গ্রামের ওপর ক্যালিব্রেট করা লিনিয়ার সাপোর্ট ভেক্টর মেশিন, কোনো এনসেম্বল চালু থাকলে তার ভোটসহ। নিরীক্ষার নমুনা নেওয়ার আগেই এটি স্থির করা হয়েছিল।</translation>
    </message>
    <message>
        <source>A language model&apos;s labels, which are not part of gold</source>
        <translation>ভাষা মডেলের লেবেল, যা গোল্ডের অংশ নয়</translation>
    </message>
    <message>
        <source>%1 (posts: %2)</source>
        <translation>%1 (পোস্ট: %2)</translation>
    </message>
    <message>
        <source>No model of Crivo&apos;s picked a labelled post, suggested an answer that was given, or gave a label.</source>
        <translation>Crivo-র কোনো মডেল লেবেল করা কোনো পোস্ট বাছেনি, দেওয়া কোনো উত্তরের পরামর্শ দেয়নি, কোনো লেবেলও দেয়নি।</translation>
    </message>
    <message>
        <source>Posts that a model picked: %L1. Times that someone saw a suggestion before answering: %L2. The filter and the encoder are listed as they are set now.</source>
        <translation>মডেলের বাছা পোস্ট: %L1। উত্তরের আগে কেউ পরামর্শ দেখেছেন: %L2 বার। ফিল্টার ও এনকোডার এখনকার সেটিং অনুযায়ী দেখানো হয়েছে।</translation>
    </message>
    <message>
        <source>The answer to “%1” is longer than %L2 characters, which is the limit. Shorten it.</source>
        <translation>“%1”-এর উত্তর %L2টি অক্ষরের সীমা ছাড়িয়েছে। এটি ছোট করুন।</translation>
    </message>
    <message>
        <source>“%1” takes spans, but the file has labels for whole posts. Choose another dimension for them.</source>
        <translation>“%1” স্প্যান নেয়, কিন্তু ফাইলে পুরো পোস্টের লেবেল আছে। এগুলোর জন্য অন্য মাত্রা বাছুন।</translation>
    </message>
    <message>
        <source>spans whose label stands for no answer</source>
        <translation>যেসব স্প্যানের লেবেল কোনো উত্তর বোঝায় না</translation>
    </message>
    <message>
        <source>The id “%1” already belongs to a post with another text. Choose another column of ids or, if this file is from another source, give its ids a prefix.</source>
        <translation>“%1” আইডিটি ভিন্ন টেক্সটের একটি পোস্টে আগেই আছে। আইডির অন্য কলাম বাছুন, অথবা ফাইলটি অন্য উৎসের হলে এর আইডিতে প্রিফিক্স দিন।</translation>
    </message>
    <message>
        <source>Import posts</source>
        <translation>পোস্ট ইমপোর্ট করুন</translation>
    </message>
    <message>
        <source>The project has no posts yet.</source>
        <translation>প্রকল্পে এখনো কোনো পোস্ট নেই।</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>ইমপোর্ট…</translation>
    </message>
    <message>
        <source>Write the codebook</source>
        <translation>কোডবুক লিখুন</translation>
    </message>
    <message>
        <source>The codebook tells annotators what each label means, with examples. People agree only if it is clear.</source>
        <translation>কোডবুক উদাহরণসহ অ্যানোটেটরদের প্রতিটি লেবেলের অর্থ জানায়। এটি স্পষ্ট হলেই সবাই একমত হন।</translation>
    </message>
    <message>
        <source>Edit the codebook</source>
        <translation>কোডবুক সম্পাদনা করুন</translation>
    </message>
    <message>
        <source>Keep it as it is</source>
        <translation>যেমন আছে রাখুন</translation>
    </message>
    <message>
        <source>Add your annotators</source>
        <translation>অ্যানোটেটরদের যোগ করুন</translation>
    </message>
    <message>
        <source>It takes two people to measure agreement. They can label on this computer, in a copy of their own, or in a browser.</source>
        <translation>মতৈক্য মাপতে দুজন লাগে। তাঁরা এই কম্পিউটারে, নিজের কপিতে বা ব্রাউজারে লেবেল করতে পারেন।</translation>
    </message>
    <message>
        <source>Go to Team</source>
        <translation>দল পাতায় যান</translation>
    </message>
    <message>
        <source>I work alone</source>
        <translation>আমি একা কাজ করি</translation>
    </message>
    <message>
        <source>Look at the practice results</source>
        <translation>অনুশীলনের ফল দেখুন</translation>
    </message>
    <message>
        <source>These people have not passed the practice, and cannot work until you decide: %1.</source>
        <translation>এঁরা অনুশীলনে পাস করেননি, আপনি সিদ্ধান্ত না দেওয়া পর্যন্ত কাজ করতে পারবেন না: %1।</translation>
    </message>
    <message>
        <source>See the results</source>
        <translation>ফল দেখুন</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>এখন নয়</translation>
    </message>
    <message>
        <source>Label your part of phase %1</source>
        <translation>পর্ব %1-এ আপনার অংশ লেবেল করুন</translation>
    </message>
    <message>
        <source>You have done %L1 of your %L2 posts.</source>
        <translation>আপনার %L2টি পোস্টের %L1টি হয়েছে।</translation>
    </message>
    <message>
        <source>Go to Label</source>
        <translation>লেবেল পাতায় যান</translation>
    </message>
    <message>
        <source>Leave my part to the others</source>
        <translation>আমার অংশ অন্যদের দিন</translation>
    </message>
    <message>
        <source>Let the team finish phase %1</source>
        <translation>দলকে পর্ব %1 শেষ করতে দিন</translation>
    </message>
    <message>
        <source>They have done %L1 of %L2 posts. If someone has dropped out, give their posts to the others, or close the phase.</source>
        <translation>তাঁরা %L2টির মধ্যে %L1টি পোস্ট করেছেন। কেউ ছেড়ে গেলে তাঁর পোস্ট অন্যদের দিন, অথবা পর্বটি বন্ধ করুন।</translation>
    </message>
    <message>
        <source>Go to Phases</source>
        <translation>পর্ব পাতায় যান</translation>
    </message>
    <message>
        <source>Revise the codebook</source>
        <translation>কোডবুক সংশোধন করুন</translation>
    </message>
    <message>
        <source>See the confused labels</source>
        <translation>গুলিয়ে ফেলা লেবেল দেখুন</translation>
    </message>
    <message>
        <source>Rule on ties</source>
        <translation>টাইয়ে রায় দিন</translation>
    </message>
    <message>
        <source>Rule on unclear posts</source>
        <translation>অস্পষ্ট পোস্টে রায় দিন</translation>
    </message>
    <message>
        <source>A post has no gold label while its votes are tied, or while nobody could answer it. Ties: %L1. Marked as unclear: %L2.</source>
        <translation>ভোটে টাই থাকলে বা কেউ উত্তর দিতে না পারলে পোস্টের গোল্ড লেবেল থাকে না। টাই: %L1। অস্পষ্ট বলে চিহ্নিত: %L2।</translation>
    </message>
    <message>
        <source>Go to Review</source>
        <translation>পর্যালোচনা পাতায় যান</translation>
    </message>
    <message>
        <source>Leave them open</source>
        <translation>অমীমাংসিত রাখুন</translation>
    </message>
    <message>
        <source>Answer the annotators&apos; notes</source>
        <translation>অ্যানোটেটরদের নোটের জবাব দিন</translation>
    </message>
    <message>
        <source>If one person has a question, others often have it too. Notes with no reply: %L1.</source>
        <translation>একজনের মনে প্রশ্ন থাকলে প্রায়ই অন্যদেরও থাকে। জবাবহীন নোট: %L1।</translation>
    </message>
    <message>
        <source>Read the notes</source>
        <translation>নোটগুলো পড়ুন</translation>
    </message>
    <message>
        <source>Run a pilot</source>
        <translation>পাইলট চালান</translation>
    </message>
    <message>
        <source>Several people label the same few random posts. That shows where the codebook is unclear, before it costs many labels.</source>
        <translation>কয়েকজন মিলে একই অল্প কিছু দৈব পোস্ট লেবেল করেন। এতে অনেক লেবেল নষ্ট হওয়ার আগেই বোঝা যায় কোডবুক কোথায় অস্পষ্ট।</translation>
    </message>
    <message>
        <source>Plan the pilot…</source>
        <translation>পাইলটের পরিকল্পনা…</translation>
    </message>
    <message>
        <source>Skip the pilot</source>
        <translation>পাইলট এড়ান</translation>
    </message>
    <message>
        <source>Run another pilot</source>
        <translation>আরেকটি পাইলট চালান</translation>
    </message>
    <message>
        <source>Agreement in the last pilot was %L1, and conclusions need at least %L2. New posts will show whether people agree better now.</source>
        <translation>শেষ পাইলটে মতৈক্য ছিল %L1, আর সিদ্ধান্তে পৌঁছাতে অন্তত %L2 লাগে। এখন মতৈক্য বেড়েছে কি না তা নতুন পোস্টে বোঝা যাবে।</translation>
    </message>
    <message>
        <source>Get the encoder</source>
        <translation>এনকোডার নিন</translation>
    </message>
    <message>
        <source>An encoder is a pretrained model that knows what words mean. With it, the suggestions need fewer labels. It is one download, and no post leaves this machine.</source>
        <translation>এনকোডার হলো আগে থেকে প্রশিক্ষিত মডেল, যা শব্দের অর্থ জানে। এটি থাকলে পরামর্শের জন্য কম লেবেল লাগে। একবারই ডাউনলোড করতে হয়, আর কোনো পোস্ট এই কম্পিউটারের বাইরে যায় না।</translation>
    </message>
    <message>
        <source>Download…</source>
        <translation>ডাউনলোড…</translation>
    </message>
    <message>
        <source>Go without</source>
        <translation>ছাড়াই চলুক</translation>
    </message>
    <message>
        <source>Draw a random audit</source>
        <translation>দৈব নিরীক্ষা নিন</translation>
    </message>
    <message>
        <source>An audit is a random sample of posts that people label with no suggestions.</source>
        <translation>নিরীক্ষা হলো পোস্টের একটি দৈব নমুনা, যা পরামর্শ ছাড়া লেবেল করা হয়।</translation>
    </message>
    <message>
        <source>Plan the audit…</source>
        <translation>নিরীক্ষার পরিকল্পনা…</translation>
    </message>
    <message>
        <source>Skip the audit</source>
        <translation>নিরীক্ষা এড়ান</translation>
    </message>
    <message>
        <source>So far there are too few such posts to tell whether the model is still improving.</source>
        <translation>মডেল এখনো উন্নতি করছে কি না তা বলার মতো যথেষ্ট এমন পোস্ট এখনো নেই।</translation>
    </message>
    <message>
        <source>The model needs labels to learn from before it can pick posts and suggest answers.</source>
        <translation>পোস্ট বাছতে ও উত্তরের পরামর্শ দিতে মডেলের আগে শেখার মতো লেবেল লাগে।</translation>
    </message>
    <message>
        <source>The model can now pick the posts that are most worth labelling.</source>
        <translation>যেসব পোস্ট লেবেল করা সবচেয়ে কাজের, মডেল এখন সেগুলো বাছতে পারে।</translation>
    </message>
    <message>
        <source>Posts left: %L1.</source>
        <translation>বাকি পোস্ট: %L1।</translation>
    </message>
    <message>
        <source>There are enough labels</source>
        <translation>যথেষ্ট লেবেল হয়েছে</translation>
    </message>
    <message>
        <source>Label posts</source>
        <translation>পোস্ট লেবেল করুন</translation>
    </message>
    <message>
        <source>Plan phase %1</source>
        <translation>পর্ব %1-এর পরিকল্পনা</translation>
    </message>
    <message>
        <source>A phase is a batch of posts that is shared out among the team.</source>
        <translation>পর্ব হলো একগুচ্ছ পোস্ট, যা দলের মধ্যে ভাগ করে দেওয়া হয়।</translation>
    </message>
    <message>
        <source>Plan the phase…</source>
        <translation>পর্বের পরিকল্পনা…</translation>
    </message>
    <message>
        <source>It shows how common each label is in all the posts, and how far to trust the model.</source>
        <translation>এতে বোঝা যায় সব পোস্টে প্রতিটি লেবেল কতটা আছে, আর মডেলে কতটা ভরসা করা যায়।</translation>
    </message>
    <message>
        <source>Stop labelling</source>
        <translation>লেবেল করা থামান</translation>
    </message>
    <message>
        <source>More labels no longer improve the model.</source>
        <translation>আরও লেবেলে মডেলের আর উন্নতি হচ্ছে না।</translation>
    </message>
    <message>
        <source>The audit is done. The model can label the remaining posts wherever the audit proves it accurate enough. Posts left: %L1.</source>
        <translation>নিরীক্ষা শেষ। নিরীক্ষা যেখানে মডেলকে যথেষ্ট নির্ভুল প্রমাণ করে, সেখানে এটি বাকি পোস্ট লেবেল করতে পারে। বাকি পোস্ট: %L1।</translation>
    </message>
    <message>
        <source>Label the rest by machine</source>
        <translation>বাকিগুলো মেশিনে লেবেল করুন</translation>
    </message>
    <message>
        <source>Go without machine labels</source>
        <translation>মেশিন লেবেল ছাড়াই চলুক</translation>
    </message>
    <message>
        <source>Fill in the data statement</source>
        <translation>ডেটা বিবৃতি পূরণ করুন</translation>
    </message>
    <message>
        <source>Reviewers ask where the posts came from, who labelled them, and on what terms. Your answers go into the report and the dataset&apos;s card.</source>
        <translation>পর্যালোচকেরা জানতে চান পোস্টগুলো কোথা থেকে এসেছে, কারা লেবেল করেছেন এবং কোন শর্তে। আপনার উত্তর প্রতিবেদন ও ডেটাসেট কার্ডে যাবে।</translation>
    </message>
    <message>
        <source>Open the form</source>
        <translation>ফর্ম খুলুন</translation>
    </message>
    <message>
        <source>Export the gold labels</source>
        <translation>গোল্ড লেবেল এক্সপোর্ট করুন</translation>
    </message>
    <message>
        <source>Gold is the final answer for each post. The labels as they are now have not been exported from this computer.</source>
        <translation>গোল্ড হলো প্রতিটি পোস্টের চূড়ান্ত উত্তর। লেবেলগুলোর বর্তমান রূপ এই কম্পিউটার থেকে এক্সপোর্ট করা হয়নি।</translation>
    </message>
    <message>
        <source>Go to Export</source>
        <translation>এক্সপোর্ট পাতায় যান</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>প্রতিবেদন সংরক্ষণ করুন</translation>
    </message>
    <message>
        <source>It has the figures that a paper needs, and a methods paragraph with references.</source>
        <translation>এতে গবেষণাপত্রের জন্য দরকারি হিসাব, আর তথ্যসূত্রসহ পদ্ধতির একটি অনুচ্ছেদ আছে।</translation>
    </message>
    <message>
        <source>Open the report</source>
        <translation>প্রতিবেদন খুলুন</translation>
    </message>
    <message>
        <source>The campaign is finished</source>
        <translation>কার্যক্রম শেষ হয়েছে</translation>
    </message>
    <message>
        <source>The gold labels are exported. To go on, import more posts or plan another phase.</source>
        <translation>গোল্ড লেবেল এক্সপোর্ট হয়েছে। চালিয়ে যেতে আরও পোস্ট ইমপোর্ট করুন বা আরেকটি পর্বের পরিকল্পনা করুন।</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>প্রস্তুতি</translation>
    </message>
    <message>
        <source>Pilot</source>
        <translation>পাইলট</translation>
    </message>
    <message>
        <source>Label in phases</source>
        <translation>পর্বে পর্বে লেবেল</translation>
    </message>
    <message>
        <source>Final audit</source>
        <translation>চূড়ান্ত নিরীক্ষা</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>প্রকাশ</translation>
    </message>
    <message>
        <source>Macro-F1 on %L1 random posts that it did not train on.</source>
        <translation>প্রশিক্ষণে ব্যবহার হয়নি এমন %L1টি দৈব পোস্টে ম্যাক্রো-F1।</translation>
    </message>
    <message>
        <source>Macro-F1 on the labelled posts only, since too few are both random and blind.</source>
        <translation>শুধু লেবেল করা পোস্টে ম্যাক্রো-F1, কারণ খুব কম পোস্টই একসঙ্গে দৈব ও ব্লাইন্ড।</translation>
    </message>
    <message>
        <source>1 reader</source>
        <translation>1 জন পাঠক</translation>
    </message>
    <message>
        <source>%1 readers + 1 on ties</source>
        <translation>%1 জন পাঠক + টাই হলে 1</translation>
    </message>
    <message>
        <source>%1 readers</source>
        <translation>%1 জন পাঠক</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 মিনিট</translation>
    </message>
    <message>
        <source>%L1 h</source>
        <translation>%L1 ঘণ্টা</translation>
    </message>
    <message>
        <source>A post of the overlap needs at least two readers.</source>
        <translation>ওভারল্যাপের পোস্টে অন্তত দুজন পাঠক লাগে।</translation>
    </message>
    <message>
        <source>Mixing groups and adding a reader need posts with several readers. Raise the overlap.</source>
        <translation>গ্রুপ মেশাতে ও পাঠক যোগ করতে একাধিক পাঠকের পোস্ট লাগে। ওভারল্যাপ বাড়ান।</translation>
    </message>
    <message>
        <source>%1 readers for a post need at least %1 annotators. Add some, or choose fewer readers.</source>
        <translation>প্রতি পোস্টে %1 জন পাঠকের জন্য অন্তত %1 জন অ্যানোটেটর লাগে। আরও যোগ করুন, অথবা কম পাঠক বাছুন।</translation>
    </message>
    <message>
        <source>Everyone reads these posts already, so nobody is left to be one more reader. Add an annotator, or choose fewer readers.</source>
        <translation>সবাই এমনিতেই এই পোস্টগুলো পড়েন, তাই বাড়তি পাঠক হওয়ার কেউ নেই। একজন অ্যানোটেটর যোগ করুন, অথবা কম পাঠক বাছুন।</translation>
    </message>
    <message>
        <source>None of the annotators is in the group “%1”.</source>
        <translation>অ্যানোটেটরদের কেউ “%1” গ্রুপে নেই।</translation>
    </message>
    <message>
        <source>This works only on labels for whole posts, which “%1” does not have. Choose another dimension, such as “%2”.</source>
        <translation>এটি শুধু পুরো পোস্টের লেবেলে কাজ করে, যা “%1”-এ নেই। অন্য মাত্রা বাছুন, যেমন “%2”।</translation>
    </message>
    <message>
        <source>This works only on labels for whole posts, and the scheme asks only for spans or free text. Add a dimension with a choice of labels.</source>
        <translation>এটি শুধু পুরো পোস্টের লেবেলে কাজ করে, অথচ স্কিমে শুধু স্প্যান বা মুক্ত লেখা চাওয়া হয়েছে। লেবেল বাছাইয়ের একটি মাত্রা যোগ করুন।</translation>
    </message>
    <message>
        <source>(no answer)</source>
        <translation>(উত্তর নেই)</translation>
    </message>
    <message>
        <source>Nobody gets a practice post twice, so these rules need %L1 posts. The set has %L2.</source>
        <translation>কেউ অনুশীলনের একই পোস্ট দুবার পান না, তাই এই নিয়মে %L1টি পোস্ট লাগে। সেটে আছে %L2টি।</translation>
    </message>
    <message>
        <source>A practice post needs an answer to “%1”.</source>
        <translation>অনুশীলনের পোস্টে “%1”-এর উত্তর লাগে।</translation>
    </message>
    <message>
        <source>A deep tagger for “%1” needs an encoder. Choose one.</source>
        <translation>“%1”-এর ডিপ ট্যাগারের জন্য এনকোডার লাগে। একটি বাছুন।</translation>
    </message>
    <message>
        <source>A deep tagger for “%1” needs %2 posts with spans. Mark more.</source>
        <translation>“%1”-এর ডিপ ট্যাগারের জন্য স্প্যানসহ %2টি পোস্ট লাগে। আরও চিহ্নিত করুন।</translation>
    </message>
    <message>
        <source>There are too few labels for the ensemble so far.</source>
        <translation>এনসেম্বলের জন্য এখনো যথেষ্ট লেবেল নেই।</translation>
    </message>
    <message>
        <source>The posts marked for “%1” are nearly all copies of one text. Mark more.</source>
        <translation>“%1”-এর জন্য চিহ্নিত পোস্টগুলোর প্রায় সবই একটি লেখার কপি। আরও চিহ্নিত করুন।</translation>
    </message>
    <message>
        <source>There is nothing to train: no model predicts free text. Add a dimension with labels or spans.</source>
        <translation>প্রশিক্ষণের কিছু নেই: কোনো মডেল মুক্ত লেখা অনুমান করে না। লেবেল বা স্প্যানসহ একটি মাত্রা যোগ করুন।</translation>
    </message>
    <message>
        <source>No post with a known answer is new to %1. Add posts to the practice set, or rule on some, and try again.</source>
        <translation>উত্তর জানা আছে এমন কোনো পোস্টই %1-এর কাছে নতুন নয়। অনুশীলনের সেটে পোস্ট যোগ করুন বা কিছু পোস্টে রায় দিন, তারপর আবার চেষ্টা করুন।</translation>
    </message>
</context>
<context>
    <name>NotesPage</name>
    <message>
        <source>Notes</source>
        <translation>নোট</translation>
    </message>
    <message>
        <source>No notes yet</source>
        <translation>এখনো কোনো নোট নেই</translation>
    </message>
    <message>
        <source>Annotators can write a note on any post. You can reply to them here.</source>
        <translation>অ্যানোটেটররা যেকোনো পোস্টে নোট লিখতে পারেন। আপনি এখানে সেগুলোর জবাব দিতে পারেন।</translation>
    </message>
    <message>
        <source>Your reply</source>
        <translation>আপনার জবাব</translation>
    </message>
    <message>
        <source>Your reply. They see it on the post, once nobody has to answer that post blind.</source>
        <translation>আপনার জবাব। ওই পোস্টে কারও ব্লাইন্ড উত্তর বাকি না থাকলে তিনি পোস্টে এটি দেখবেন।</translation>
    </message>
    <message>
        <source>Leave the notes</source>
        <translation>নোট ছেড়ে যান</translation>
    </message>
    <message>
        <source>You have written a reply and not sent it.</source>
        <translation>আপনি একটি জবাব লিখেছেন কিন্তু পাঠাননি।</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>বাদ দিন</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>বন্ধ</translation>
    </message>
    <message>
        <source>answered</source>
        <translation>জবাব দেওয়া</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>অপেক্ষায়</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>নোট</translation>
    </message>
    <message>
        <source>From</source>
        <translation>প্রেরক</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>জবাব</translation>
    </message>
    <message>
        <source>Waiting for a reply: %L1</source>
        <translation>জবাবের অপেক্ষায়: %L1</translation>
    </message>
    <message>
        <source>%1 answered: %2</source>
        <translation>%1 উত্তর দিয়েছেন: %2</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>সংরক্ষিত হয়নি।</translation>
    </message>
    <message>
        <source>No reply needed</source>
        <translation>জবাব লাগবে না</translation>
    </message>
    <message>
        <source>Send the reply</source>
        <translation>জবাব পাঠান</translation>
    </message>
</context>
<context>
    <name>OverviewPage</name>
    <message>
        <source>Overview</source>
        <translation>এক নজরে</translation>
    </message>
    <message>
        <source>Bring back skipped steps</source>
        <translation>এড়ানো ধাপ ফিরিয়ে আনুন</translation>
    </message>
    <message>
        <source>Rename the project…</source>
        <translation>প্রকল্পের নাম বদলান…</translation>
    </message>
    <message>
        <source>People</source>
        <translation>মানুষ</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>পর্ব</translation>
    </message>
    <message>
        <source>%L1 of %L2 posts labelled</source>
        <translation>%L2টির মধ্যে %L1টি পোস্ট লেবেল করা</translation>
    </message>
    <message>
        <source>Alpha for “%1”.</source>
        <translation>“%1”-এর আলফা।</translation>
    </message>
    <message>
        <source>need a ruling</source>
        <translation>রায় দরকার</translation>
    </message>
    <message>
        <source>Ties: %L1
Marked as unclear: %L2
Someone was outvoted: %L3</source>
        <translation>টাই: %L1
অস্পষ্ট বলে চিহ্নিত: %L2
কেউ ভোটে হেরেছেন: %L3</translation>
    </message>
    <message>
        <source>The share of all posts that have “%1” for “%2”.</source>
        <translation>সব পোস্টের যে অংশে “%2”-এর উত্তর “%1”।</translation>
    </message>
    <message>
        <source>How common a label is can be estimated once a random sample is labelled.</source>
        <translation>একটি দৈব নমুনা লেবেল করা হলে কোনো লেবেলের ব্যাপকতা প্রাক্কলন করা যায়।</translation>
    </message>
    <message>
        <source>The models are being trained. Get the encoder when that has finished.</source>
        <translation>মডেলগুলোর প্রশিক্ষণ চলছে। তা শেষ হলে এনকোডার নিন।</translation>
    </message>
    <message>
        <source>Rename the project</source>
        <translation>প্রকল্পের নাম বদলান</translation>
    </message>
    <message>
        <source>Everyone in the team will see this name.</source>
        <translation>দলের সবাই এই নাম দেখবেন।</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>মতৈক্য</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>মডেল</translation>
    </message>
    <message>
        <source>Prevalence</source>
        <translation>ব্যাপকতা</translation>
    </message>
    <message>
        <source>Disputes</source>
        <translation>বিরোধ</translation>
    </message>
</context>
<context>
    <name>PhasesPage</name>
    <message>
        <source>Phases</source>
        <translation>পর্ব</translation>
    </message>
    <message>
        <source>Plan a phase…</source>
        <translation>পর্বের পরিকল্পনা…</translation>
    </message>
    <message>
        <source>Plan the first phase…</source>
        <translation>প্রথম পর্বের পরিকল্পনা…</translation>
    </message>
    <message>
        <source>Work in phases</source>
        <translation>পর্বে পর্বে কাজ করুন</translation>
    </message>
    <message>
        <source>Proposed next: %1 (posts: %L2).</source>
        <translation>পরের প্রস্তাব: %1 (পোস্ট: %L2)।</translation>
    </message>
    <message>
        <source>Plan phase %1…</source>
        <translation>পর্ব %1-এর পরিকল্পনা…</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>অ্যানোটেটর</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>সম্পন্ন</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>সরিয়ে রাখা</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L2টির মধ্যে %L1</translation>
    </message>
    <message>
        <source>Reassign…</source>
        <translation>পুনর্বণ্টন…</translation>
    </message>
    <message>
        <source>Close the phase…</source>
        <translation>পর্ব বন্ধ করুন…</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>পর্ব</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>মীমাংসিত</translation>
    </message>
    <message>
        <source>Start with a random phase. A fast model, the filter, learns from it and picks the posts of the next phase, so people spend their time on the posts that matter.</source>
        <translation>একটি দৈব পর্ব দিয়ে শুরু করুন। ফিল্টার নামের দ্রুত মডেল তা থেকে শিখে পরের পর্বের পোস্ট বাছে, ফলে সবার সময় যায় দরকারি পোস্টে।</translation>
    </message>
    <message>
        <source>A tied post has no gold until one more annotator reads it, or you rule on it.</source>
        <translation>আরেকজন অ্যানোটেটর না পড়া বা আপনি রায় না দেওয়া পর্যন্ত টাই হওয়া পোস্টের গোল্ড থাকে না।</translation>
    </message>
    <message>
        <source>A tied post has no gold until you rule on it.</source>
        <translation>আপনি রায় না দেওয়া পর্যন্ত টাই হওয়া পোস্টের গোল্ড থাকে না।</translation>
    </message>
    <message>
        <source>Wait for training to finish before planning the next phase.</source>
        <translation>পরের পর্বের পরিকল্পনার আগে প্রশিক্ষণ শেষ হতে দিন।</translation>
    </message>
    <message>
        <source>Rule on the ties</source>
        <translation>টাইগুলোতে রায় দিন</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>হার</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>দৈবচয়নে</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>লাভ</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>পর্ব %1</translation>
    </message>
    <message>
        <source>Show its posts</source>
        <translation>এর পোস্ট দেখান</translation>
    </message>
    <message>
        <source>Yield</source>
        <translation>প্রাপ্তি</translation>
    </message>
    <message>
        <source>What each phase found, compared with the random samples (audits) from the same posts.</source>
        <translation>প্রতিটি পর্বে যা পাওয়া গেছে, একই পোস্টের দৈব নমুনার (নিরীক্ষা) তুলনায়।</translation>
    </message>
    <message>
        <source>MCC · F1 for the label to find. The diagonal is cross-validated. Much lower figures elsewhere mean that the phases differ.</source>
        <translation>উদ্দিষ্ট লেবেলের MCC · F1। কর্ণের মান ক্রস-ভ্যালিডেট করা। অন্যত্র মান অনেক কম হলে বুঝতে হবে পর্বগুলো আলাদা।</translation>
    </message>
    <message>
        <source>The phase&apos;s open posts are shared equally among these people.</source>
        <translation>পর্বের বাকি পোস্টগুলো এঁদের মধ্যে সমান ভাগ হবে।</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>প্রশিক্ষণ</translation>
    </message>
    <message>
        <source>Tested on %1</source>
        <translation>%1-এ পরীক্ষা</translation>
    </message>
    <message>
        <source>Training on one phase, testing on another</source>
        <translation>এক পর্বে প্রশিক্ষণ, অন্য পর্বে পরীক্ষা</translation>
    </message>
    <message>
        <source>Reassign</source>
        <translation>পুনর্বণ্টন</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>বাতিল</translation>
    </message>
    <message>
        <source>Posts moved: %L1</source>
        <translation>হাতবদল হওয়া পোস্ট: %L1</translation>
    </message>
    <message>
        <source>Close the phase</source>
        <translation>পর্ব বন্ধ করুন</translation>
    </message>
    <message>
        <source>Its labels stay, and the posts that are still open go back to the pool.</source>
        <translation>এর লেবেলগুলো থাকবে, আর অসমাপ্ত পোস্টগুলো পুলে ফিরে যাবে।</translation>
    </message>
    <message>
        <source>Close it</source>
        <translation>বন্ধ করুন</translation>
    </message>
</context>
<context>
    <name>PoolPage</name>
    <message>
        <source>Pool</source>
        <translation>পুল</translation>
    </message>
    <message>
        <source>Show the copies</source>
        <translation>কপিগুলো দেখান</translation>
    </message>
    <message>
        <source>Copies, group by group</source>
        <translation>কপি, গুচ্ছ অনুযায়ী</translation>
    </message>
    <message>
        <source>Show the posts</source>
        <translation>পোস্টগুলো দেখান</translation>
    </message>
    <message>
        <source>The pool</source>
        <translation>পুল</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>শর্ত</translation>
    </message>
    <message>
        <source>New phases draw from the posts that meet them all. The queue outside phases draws from every post.</source>
        <translation>নতুন পর্বের পোস্ট আসে সব শর্ত পূরণ করা পোস্ট থেকে। পর্বের বাইরের কিউ সব পোস্ট থেকেই নেয়।</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>শর্ত যোগ করুন</translation>
    </message>
    <message>
        <source>has a term of</source>
        <translation>এই তালিকার শব্দ আছে</translation>
    </message>
    <message>
        <source>has no term of</source>
        <translation>এই তালিকার শব্দ নেই</translation>
    </message>
    <message>
        <source>YYYY-MM-DD</source>
        <translation>YYYY-MM-DD</translation>
    </message>
    <message>
        <source>The first day</source>
        <translation>প্রথম দিন</translation>
    </message>
    <message>
        <source>The last day</source>
        <translation>শেষ দিন</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>যোগ করুন</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>শব্দ</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>কলাম</translation>
    </message>
    <message>
        <source>is</source>
        <translation>হলো</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>তারিখ</translation>
    </message>
    <message>
        <source>to</source>
        <translation>থেকে</translation>
    </message>
    <message>
        <source>No lexicon yet</source>
        <translation>এখনো শব্দতালিকা নেই</translation>
    </message>
    <message>
        <source>There are none, so every post is in the pool.</source>
        <translation>কোনো শর্ত নেই, তাই সব পোস্টই পুলে আছে।</translation>
    </message>
    <message>
        <source>Remove this condition</source>
        <translation>এই শর্তটি সরান</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>গোনা হচ্ছে…</translation>
    </message>
    <message>
        <source>Whether posts have a term</source>
        <translation>পোস্টে শব্দ আছে কি না</translation>
    </message>
    <message>
        <source>Lexicon</source>
        <translation>শব্দতালিকা</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>মান</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>Practice</source>
        <translation>অনুশীলন</translation>
    </message>
    <message>
        <source>Add posts…</source>
        <translation>পোস্ট যোগ করুন…</translation>
    </message>
    <message>
        <source>Teach the codebook with practice posts</source>
        <translation>অনুশীলনের পোস্ট দিয়ে কোডবুক শেখান</translation>
    </message>
    <message>
        <source>Pick some posts, and give each its right answer and an explanation. Annotators answer them before real work, and see your explanation after each one.</source>
        <translation>কিছু পোস্ট বেছে প্রতিটির সঠিক উত্তর ও ব্যাখ্যা দিন। অ্যানোটেটররা আসল কাজের আগে এগুলোর উত্তর দেন, আর প্রতিটির পরে আপনার ব্যাখ্যা দেখেন।</translation>
    </message>
    <message>
        <source>Practice set</source>
        <translation>অনুশীলন সেট</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>সম্পাদনা…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>সরান</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>None</source>
        <translation>নেই</translation>
    </message>
    <message>
        <source>The share of right answers to the main question</source>
        <translation>প্রধান প্রশ্নে সঠিক উত্তরের হার</translation>
    </message>
    <message>
        <source>Pass mark</source>
        <translation>পাস নম্বর</translation>
    </message>
    <message>
        <source>Posts in one attempt</source>
        <translation>প্রতি চেষ্টায় পোস্ট</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>চেষ্টা</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>অ্যানোটেটর</translation>
    </message>
    <message>
        <source>Post</source>
        <translation>পোস্ট</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>উত্তর</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>ব্যাখ্যা</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>ভুল</translation>
    </message>
    <message>
        <source>Posts: %L1</source>
        <translation>পোস্ট: %L1</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>অ্যানোটেটর</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>অবস্থা</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>সঠিক</translation>
    </message>
    <message>
        <source>Require a pass</source>
        <translation>পাস বাধ্যতামূলক</translation>
    </message>
    <message>
        <source>Let them start</source>
        <translation>শুরু করতে দিন</translation>
    </message>
    <message>
        <source>Choosing posts</source>
        <translation>পোস্ট বাছা হচ্ছে</translation>
    </message>
    <message>
        <source>Annotators must practise before real work</source>
        <translation>আসল কাজের আগে অ্যানোটেটরদের অনুশীলন করতে হবে</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>সংরক্ষণ</translation>
    </message>
    <message>
        <source>Give another attempt</source>
        <translation>আরেকটি সুযোগ দিন</translation>
    </message>
</context>
<context>
    <name>PrevalencePage</name>
    <message>
        <source>Prevalence</source>
        <translation>ব্যাপকতা</translation>
    </message>
    <message>
        <source>When to stop</source>
        <translation>কখন থামবেন</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>সামগ্রিক</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>%1 অনুযায়ী</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>লেবেল</translation>
    </message>
    <message>
        <source>In all posts</source>
        <translation>সব পোস্টে</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% ব্যবধান</translation>
    </message>
    <message>
        <source>Among labelled</source>
        <translation>লেবেল করা পোস্টে</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>লেবেল করা</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 থেকে %2</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L2টির মধ্যে %L1</translation>
    </message>
    <message>
        <source>How common each label is</source>
        <translation>কোন লেবেল কতটা ব্যাপক</translation>
    </message>
    <message>
        <source>Draw a random audit…</source>
        <translation>দৈব নিরীক্ষা নিন…</translation>
    </message>
    <message>
        <source>In the pool</source>
        <translation>পুলে</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>মাত্রা</translation>
    </message>
    <message>
        <source>Break down by</source>
        <translation>ভাগ করার ভিত্তি</translation>
    </message>
    <message>
        <source>Estimating…</source>
        <translation>প্রাক্কলন হচ্ছে…</translation>
    </message>
</context>
<context>
    <name>PromptDialog</name>
    <message>
        <source>The prompt for labelling</source>
        <translation>লেবেল করার প্রম্পট</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>সংরক্ষণ</translation>
    </message>
    <message>
        <source>Your instructions</source>
        <translation>আপনার নির্দেশ</translation>
    </message>
    <message>
        <source>The guidelines and the form of the reply are always added.</source>
        <translation>নির্দেশিকা ও জবাবের কাঠামো সব সময় যোগ করা হয়।</translation>
    </message>
    <message>
        <source>What the model reads before each post</source>
        <translation>প্রতিটি পোস্টের আগে মডেল যা পড়ে</translation>
    </message>
    <message>
        <source>Restore the default</source>
        <translation>ডিফল্ট ফিরিয়ে আনুন</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>বাতিল</translation>
    </message>
    <message>
        <source>Send the post that a post replies to</source>
        <translation>পোস্টটি যে পোস্টের জবাব সেটিও পাঠান</translation>
    </message>
    <message>
        <source>Send the guidelines&apos; examples, with their rulings</source>
        <translation>নির্দেশিকার উদাহরণগুলো রায়সহ পাঠান</translation>
    </message>
</context>
<context>
    <name>QDialog</name>
    <message>
        <source>Cancel</source>
        <translation>বাতিল</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ঠিক আছে</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>বন্ধ করুন</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>d MMM yyyy, HH:mm</translation>
    </message>
</context>
<context>
    <name>QuestionBar</name>
    <message>
        <source>Compare groups</source>
        <translation>গ্রুপের তুলনা</translation>
    </message>
    <message>
        <source>Trend over time</source>
        <translation>সময়ের প্রবণতা</translation>
    </message>
    <message>
        <source>Regression</source>
        <translation>রিগ্রেশন</translation>
    </message>
    <message>
        <source>For these posts</source>
        <translation>এই পোস্টগুলোর জন্য</translation>
    </message>
    <message>
        <source>For posts like these</source>
        <translation>এমন পোস্টের জন্য</translation>
    </message>
    <message>
        <source>Cluster by author</source>
        <translation>লেখকভিত্তিক ক্লাস্টার</translation>
    </message>
    <message>
        <source>Cluster by thread</source>
        <translation>থ্রেডভিত্তিক ক্লাস্টার</translation>
    </message>
    <message>
        <source>Logistic</source>
        <translation>লজিস্টিক</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>রৈখিক</translation>
    </message>
    <message>
        <source>By month</source>
        <translation>মাসভিত্তিক</translation>
    </message>
    <message>
        <source>By year</source>
        <translation>বছরভিত্তিক</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>দিনভিত্তিক</translation>
    </message>
    <message>
        <source>Day of the event</source>
        <translation>ঘটনার দিন</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: any label to find</source>
        <translation>%1: যেকোনো উদ্দিষ্ট লেবেল</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>কলাম বাছুন</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>%1 অনুযায়ী</translation>
    </message>
    <message>
        <source>Against the first group</source>
        <translation>প্রথম গ্রুপের তুলনায়</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>%1-এর তুলনায়</translation>
    </message>
    <message>
        <source>Choose columns</source>
        <translation>কলামগুলো বাছুন</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>%1-এর ওপর</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>প্রশ্ন</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>লেবেল</translation>
    </message>
    <message>
        <source>Clustering</source>
        <translation>ক্লাস্টারিং</translation>
    </message>
    <message>
        <source>In the pool</source>
        <translation>পুলে</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>কলাম</translation>
    </message>
    <message>
        <source>Group to compare with</source>
        <translation>তুলনার গ্রুপ</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>সময়কাল</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>আগে ও পরে</translation>
    </message>
    <message>
        <source>Kind of regression</source>
        <translation>রিগ্রেশনের ধরন</translation>
    </message>
</context>
<context>
    <name>SafekeepingPage</name>
    <message>
        <source>Safekeeping</source>
        <translation>সুরক্ষা</translation>
    </message>
    <message>
        <source>Restore as a new project</source>
        <translation>নতুন প্রকল্প হিসেবে পুনরুদ্ধার</translation>
    </message>
    <message>
        <source>Undo the import…</source>
        <translation>ইমপোর্ট আনডু…</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>ব্যাকআপ</translation>
    </message>
    <message>
        <source>Imports</source>
        <translation>ইমপোর্ট</translation>
    </message>
    <message>
        <source>Back up now</source>
        <translation>এখনই ব্যাকআপ নিন</translation>
    </message>
    <message>
        <source>Undoing one takes back the posts and labels that it added.</source>
        <translation>কোনোটি আনডু করলে তার যোগ করা পোস্ট ও লেবেল ফেরত নেওয়া হয়।</translation>
    </message>
    <message>
        <source>Import more…</source>
        <translation>আরও ইমপোর্ট…</translation>
    </message>
    <message>
        <source>The post with the id</source>
        <translation>এই আইডির পোস্ট</translation>
    </message>
    <message>
        <source>All posts by the author</source>
        <translation>এই লেখকের সব পোস্ট</translation>
    </message>
    <message>
        <source>Id or author</source>
        <translation>আইডি বা লেখক</translation>
    </message>
    <message>
        <source>For people who withdraw consent, and posts that a platform has removed. It reaches this project, its backups, and your team&apos;s copies when they next sync, but no file that you have exported.</source>
        <translation>যাঁরা সম্মতি প্রত্যাহার করেন তাঁদের জন্য, এবং প্ল্যাটফর্মের সরিয়ে দেওয়া পোস্টের জন্য। এটি এই প্রকল্পে, এর ব্যাকআপে এবং পরের সিঙ্কে আপনার দলের কপিগুলোতে কার্যকর হয়, তবে আপনার এক্সপোর্ট করা কোনো ফাইলে নয়।</translation>
    </message>
    <message>
        <source>erasing</source>
        <translation>মোছা হচ্ছে</translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>মুছে ফেলুন…</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>তৈরির সময়</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>আকার</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ফাইল</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>ইমপোর্টের সময়</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>পোস্ট</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>লেবেল</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>ব্যাকআপ নেওয়া হচ্ছে</translation>
    </message>
    <message>
        <source>Made every 15 minutes while you work. Fewer of the older ones are kept.</source>
        <translation>কাজের সময় প্রতি 15 মিনিটে তৈরি হয়। পুরোনোগুলো কম রাখা হয়।</translation>
    </message>
    <message>
        <source>Erase permanently</source>
        <translation>স্থায়ীভাবে মুছুন</translation>
    </message>
    <message>
        <source>The project has no damage, and is backed up.</source>
        <translation>প্রকল্পে কোনো ক্ষতি নেই, ব্যাকআপও আছে।</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>পুনরুদ্ধার হচ্ছে</translation>
    </message>
    <message>
        <source>Looking for later work</source>
        <translation>পরে করা কাজ খোঁজা হচ্ছে</translation>
    </message>
    <message>
        <source>From %1, this takes back %2 and %3.</source>
        <translation>এতে %1 থেকে আসা %2 ও %3 ফেরত নেওয়া হবে।</translation>
    </message>
    <message numerus="yes">
        <source>%Ln post(s)</source>
        <translation>
            <numerusform>%Lnটি পোস্ট</numerusform>
            <numerusform>%Lnটি পোস্ট</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s)</source>
        <translation>
            <numerusform>%Lnটি লেবেল</numerusform>
            <numerusform>%Lnটি লেবেল</numerusform>
        </translation>
    </message>
    <message>
        <source>What another import also holds stays.</source>
        <translation>যা অন্য ইমপোর্টেও আছে তা থেকে যাবে।</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of those posts have been labelled or noted since. That work goes too, and is kept only in a backup that is made first.</source>
        <translation>
            <numerusform>ওই পোস্টগুলোর %Lnটিতে পরে লেবেল বা নোট দেওয়া হয়েছে। সেই কাজও চলে যাবে, থাকবে শুধু এর ঠিক আগে নেওয়া একটি ব্যাকআপে।</numerusform>
            <numerusform>ওই পোস্টগুলোর %Lnটিতে পরে লেবেল বা নোট দেওয়া হয়েছে। সেই কাজও চলে যাবে, থাকবে শুধু এর ঠিক আগে নেওয়া একটি ব্যাকআপে।</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo the import?</source>
        <translation>ইমপোর্ট আনডু করবেন?</translation>
    </message>
    <message>
        <source>Undo it</source>
        <translation>আনডু করুন</translation>
    </message>
    <message>
        <source>Undoing the import</source>
        <translation>ইমপোর্ট আনডু হচ্ছে</translation>
    </message>
    <message>
        <source>The import of %1 is undone.</source>
        <translation>%1-এর ইমপোর্ট আনডু করা হয়েছে।</translation>
    </message>
    <message>
        <source>Finding the posts</source>
        <translation>পোস্টগুলো খোঁজা হচ্ছে</translation>
    </message>
    <message>
        <source>Posts to erase: %L1. Of those, labelled: %L2. Neither Undo nor a backup can bring them back.</source>
        <translation>মুছে ফেলার পোস্ট: %L1। তার মধ্যে লেবেল করা: %L2। আনডু বা ব্যাকআপ কোনোটি দিয়েই এগুলো আর ফেরানো যাবে না।</translation>
    </message>
    <message>
        <source>The text may still be here afterwards:</source>
        <translation>এরপরেও লেখাটি এখানে থাকতে পারে:</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>মুছে ফেলুন</translation>
    </message>
    <message>
        <source>Erase permanently?</source>
        <translation>স্থায়ীভাবে মুছবেন?</translation>
    </message>
    <message>
        <source>Posts erased: %L1.</source>
        <translation>মুছে ফেলা পোস্ট: %L1।</translation>
    </message>
    <message>
        <source>Where the text may still be</source>
        <translation>লেখাটি এখনো যেখানে থাকতে পারে</translation>
    </message>
    <message>
        <source>Crivo cannot erase it from these places.</source>
        <translation>Crivo এই জায়গাগুলো থেকে এটি মুছতে পারে না।</translation>
    </message>
    <message>
        <source>What to erase</source>
        <translation>যা মুছে ফেলা হবে</translation>
    </message>
</context>
<context>
    <name>Scheme</name>
    <message>
        <source>Hate or not</source>
        <translation>বিদ্বেষ কি না</translation>
    </message>
    <message>
        <source>One yes-or-no question, the quickest way to a first corpus.</source>
        <translation>হ্যাঁ-না উত্তরের একটি প্রশ্ন, প্রথম কর্পাস গড়ার সবচেয়ে দ্রুত উপায়।</translation>
    </message>
    <message>
        <source>hate</source>
        <translation>বিদ্বেষ</translation>
    </message>
    <message>
        <source>Does this post attack people for who they are?</source>
        <translation>এই পোস্টে কি মানুষকে তাদের পরিচয়ের কারণে আক্রমণ করা হয়েছে?</translation>
    </message>
    <message>
        <source>no</source>
        <translation>না</translation>
    </message>
    <message>
        <source>Nobody is attacked for belonging to a group. Plain rudeness, criticism of ideas or conduct, and hate quoted in order to object to it all go here.</source>
        <translation>কোনো গোষ্ঠীর সদস্য হওয়ার কারণে কাউকে আক্রমণ করা হয়নি। নিছক অভদ্রতা, মত বা আচরণের সমালোচনা, এবং প্রতিবাদ করার জন্য উদ্ধৃত বিদ্বেষ, সবই এখানে পড়ে।</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>হ্যাঁ</translation>
    </message>
    <message>
        <source>Demeans, threatens or would shut out people because of their origin, colour, faith, gender, sexuality, disability or the like, openly or by hints.</source>
        <translation>জাতিগত উৎস, গায়ের রং, ধর্ম, লিঙ্গ, যৌন অভিমুখিতা, প্রতিবন্ধিতা বা এ ধরনের কারণে মানুষকে সরাসরি বা ইঙ্গিতে হেয় করে, হুমকি দেয় বা বাদ দিতে চায়।</translation>
    </message>
    <message>
        <source>Seven kinds of comment</source>
        <translation>সাত ধরনের মন্তব্য</translation>
    </message>
    <message>
        <source>Six kinds of hate and a class for the rest, which Manzoor et al. (2022) used for transliterated Bengali comments.</source>
        <translation>ছয় ধরনের বিদ্বেষ এবং বাকি সবের জন্য একটি শ্রেণি, যা Manzoor et al. (2022) রোমান হরফে লেখা বাংলা মন্তব্যে ব্যবহার করেছিলেন।</translation>
    </message>
    <message>
        <source>category</source>
        <translation>শ্রেণি</translation>
    </message>
    <message>
        <source>Is this comment hateful, and if so, which kind fits best?</source>
        <translation>এই মন্তব্যটি কি বিদ্বেষমূলক? হলে কোন ধরনের সঙ্গে সবচেয়ে ভালো মেলে?</translation>
    </message>
    <message>
        <source>not hate</source>
        <translation>বিদ্বেষ নয়</translation>
    </message>
    <message>
        <source>Shows no hostility to a person or a group.</source>
        <translation>কোনো ব্যক্তি বা গোষ্ঠীর প্রতি বৈরিতা দেখায় না।</translation>
    </message>
    <message>
        <source>appearance</source>
        <translation>চেহারা</translation>
    </message>
    <message>
        <source>Mocks or shames somebody for their body, face or clothes.</source>
        <translation>শরীর, মুখ বা পোশাক নিয়ে কাউকে বিদ্রূপ করে বা লজ্জা দেয়।</translation>
    </message>
    <message>
        <source>racial</source>
        <translation>জাতিগত</translation>
    </message>
    <message>
        <source>Attacks people for their race, ethnicity or a like group.</source>
        <translation>বর্ণ, জাতিসত্তা বা এ ধরনের গোষ্ঠীপরিচয়ের কারণে মানুষকে আক্রমণ করে।</translation>
    </message>
    <message>
        <source>sexual</source>
        <translation>যৌন</translation>
    </message>
    <message>
        <source>Harasses or degrades somebody sexually, or looks down on them for their sex.</source>
        <translation>কাউকে যৌন হয়রানি বা যৌন অবমাননা করে, অথবা লিঙ্গের কারণে ছোট করে দেখে।</translation>
    </message>
    <message>
        <source>religious</source>
        <translation>ধর্মীয়</translation>
    </message>
    <message>
        <source>Attacks a faith, its practices or its followers.</source>
        <translation>কোনো ধর্ম, তার আচার বা তার অনুসারীদের আক্রমণ করে।</translation>
    </message>
    <message>
        <source>slang</source>
        <translation>গালাগালি</translation>
    </message>
    <message>
        <source>Bullies or insults with swearing or street language, and fits none of the kinds above.</source>
        <translation>গালি বা অশালীন ভাষায় উত্ত্যক্ত বা অপমান করে, এবং ওপরের কোনো ধরনে পড়ে না।</translation>
    </message>
    <message>
        <source>other</source>
        <translation>অন্যান্য</translation>
    </message>
    <message>
        <source>Hateful in a way that no other kind describes.</source>
        <translation>এমনভাবে বিদ্বেষমূলক যা অন্য কোনো ধরনে পড়ে না।</translation>
    </message>
    <message>
        <source>Clean, offensive or hate</source>
        <translation>নির্দোষ, আপত্তিকর না বিদ্বেষ</translation>
    </message>
    <message>
        <source>Three classes that keep rudeness apart from hate, after Davidson et al. (2017) and the VLSP 2019 task as described by Dang, Lac and Nguyen (2019).</source>
        <translation>অভদ্রতাকে বিদ্বেষ থেকে আলাদা রাখে এমন তিনটি শ্রেণি; Davidson et al. (2017) এবং Dang, Lac ও Nguyen (2019)-এর বর্ণিত VLSP 2019 টাস্ক অনুসরণে।</translation>
    </message>
    <message>
        <source>Is this post abusive, and if so, is the abuse about who somebody is?</source>
        <translation>এই পোস্টটি কি অবমাননাকর? হলে অবমাননাটি কি কারও পরিচয় নিয়ে?</translation>
    </message>
    <message>
        <source>clean</source>
        <translation>নির্দোষ</translation>
    </message>
    <message>
        <source>Neither rude nor hateful. It may still be angry or disagree sharply.</source>
        <translation>অভদ্রও নয়, বিদ্বেষমূলকও নয়। তবে এতে রাগ বা তীব্র দ্বিমত থাকতে পারে।</translation>
    </message>
    <message>
        <source>offensive</source>
        <translation>আপত্তিকর</translation>
    </message>
    <message>
        <source>Insults, swears or is crude, but not because of the group that somebody belongs to.</source>
        <translation>অপমান করে, গালি দেয় বা অশালীন, তবে কেউ কোন গোষ্ঠীর সে কারণে নয়।</translation>
    </message>
    <message>
        <source>Demeans or threatens people because of their origin, colour, faith, gender, sexuality, disability or the like. Choose this when a post is both hateful and rude.</source>
        <translation>জাতিগত উৎস, গায়ের রং, ধর্ম, লিঙ্গ, যৌন অভিমুখিতা, প্রতিবন্ধিতা বা এ ধরনের কারণে মানুষকে হেয় করে বা হুমকি দেয়। পোস্ট একই সঙ্গে বিদ্বেষমূলক ও অভদ্র হলে এটি বাছুন।</translation>
    </message>
    <message>
        <source>Hate and offensiveness</source>
        <translation>বিদ্বেষ ও আপত্তিকরতা</translation>
    </message>
    <message>
        <source>A yes or no on hate and a rating of offensiveness from 1 to 10, after Roberts&apos;s “Automated hate speech detection in a low-resource environment”.</source>
        <translation>বিদ্বেষ নিয়ে হ্যাঁ বা না, আর কতটা আপত্তিকর তার 1 থেকে 10 পর্যন্ত মান; Roberts-এর “Automated hate speech detection in a low-resource environment” অনুসরণে।</translation>
    </message>
    <message>
        <source>Read in its thread, is this post hate speech?</source>
        <translation>থ্রেডের প্রসঙ্গে পড়লে এই পোস্টটি কি বিদ্বেষমূলক বক্তব্য?</translation>
    </message>
    <message>
        <source>It lacks a plain intent to harm, or it stirs up no hatred of a group. It may still be very offensive.</source>
        <translation>এতে ক্ষতি করার স্পষ্ট উদ্দেশ্য নেই, অথবা এটি কোনো গোষ্ঠীর প্রতি বিদ্বেষ উসকে দেয় না। তবু এটি খুব আপত্তিকর হতে পারে।</translation>
    </message>
    <message>
        <source>It is plainly meant to hurt, harm or bring harm on people, and it spreads hatred of the group that they belong to.</source>
        <translation>এর স্পষ্ট উদ্দেশ্য মানুষকে আঘাত করা, ক্ষতি করা বা তাদের ক্ষতি ডেকে আনা, এবং এটি তাদের গোষ্ঠীর প্রতি বিদ্বেষ ছড়ায়।</translation>
    </message>
    <message>
        <source>offensiveness</source>
        <translation>আপত্তিকরতা</translation>
    </message>
    <message>
        <source>How much would this post offend a typical reader, whatever you feel yourself?</source>
        <translation>আপনার নিজের যেমনই লাগুক, একজন সাধারণ পাঠকের কাছে এই পোস্ট কতটা আপত্তিকর হবে?</translation>
    </message>
    <message>
        <source>Nobody would take offence.</source>
        <translation>কারও আপত্তি হবে না।</translation>
    </message>
    <message>
        <source>Blunt or tactless, and no more.</source>
        <translation>কাঠখোট্টা বা অবিবেচক, তার বেশি নয়।</translation>
    </message>
    <message>
        <source>A little rude, so that some readers would frown.</source>
        <translation>কিছুটা অভদ্র, কোনো কোনো পাঠক ভ্রু কুঁচকাবেন।</translation>
    </message>
    <message>
        <source>Rude enough for most readers to notice.</source>
        <translation>এতটা অভদ্র যে বেশির ভাগ পাঠকের চোখে পড়বে।</translation>
    </message>
    <message>
        <source>A clear insult or crude language, which many would mind.</source>
        <translation>স্পষ্ট অপমান বা অশালীন ভাষা, যা অনেকের খারাপ লাগবে।</translation>
    </message>
    <message>
        <source>Harsh and meant to sting, so that most would mind.</source>
        <translation>রূঢ় এবং আঘাত করার জন্যই লেখা, যা বেশির ভাগের খারাপ লাগবে।</translation>
    </message>
    <message>
        <source>Abusive enough that many would report it.</source>
        <translation>এতটা অবমাননাকর যে অনেকে রিপোর্ট করবেন।</translation>
    </message>
    <message>
        <source>Degrading enough to upset almost anyone.</source>
        <translation>এতটা মর্যাদাহানিকর যে প্রায় যে কেউ বিচলিত হবেন।</translation>
    </message>
    <message>
        <source>Vicious or threatening, and shocking to read.</source>
        <translation>হিংস্র বা হুমকিমূলক, পড়লে স্তম্ভিত হতে হয়।</translation>
    </message>
    <message>
        <source>As offensive as a post can be.</source>
        <translation>একটি পোস্ট যতটা আপত্তিকর হতে পারে, ততটাই।</translation>
    </message>
    <message>
        <source>Discourse, target, rhetoric and sentiment</source>
        <translation>বক্তব্য, নিশানা, বাচনকৌশল ও মনোভাব</translation>
    </message>
    <message>
        <source>The four dimensions of the Portuguese CO-Hate and FIGHT corpora (Santos 2022), which tell open hate from veiled hate and from counterspeech.</source>
        <translation>পর্তুগিজ CO-Hate ও FIGHT কর্পাসের (Santos 2022) চারটি মাত্রা, যা প্রকাশ্য বিদ্বেষকে প্রচ্ছন্ন বিদ্বেষ ও পাল্টা বক্তব্য থেকে আলাদা করে।</translation>
    </message>
    <message>
        <source>discourse</source>
        <translation>বক্তব্য</translation>
    </message>
    <message>
        <source>Read in its conversation, what is this comment doing?</source>
        <translation>কথোপকথনের প্রসঙ্গে পড়লে এই মন্তব্যটি কী করছে?</translation>
    </message>
    <message>
        <source>explicit hate</source>
        <translation>প্রকাশ্য বিদ্বেষ</translation>
    </message>
    <message>
        <source>Openly degrades or threatens a vulnerable group, or somebody for belonging to it, usually in insulting words. Cheering on such a comment counts too.</source>
        <translation>কোনো ঝুঁকিতে থাকা গোষ্ঠীকে, বা সেই গোষ্ঠীর হওয়ার কারণে কাউকে, খোলাখুলি হেয় করে বা হুমকি দেয়, সাধারণত অপমানজনক শব্দে। এমন মন্তব্যে বাহবা দেওয়াও এর মধ্যে পড়ে।</translation>
    </message>
    <message>
        <source>implicit hate</source>
        <translation>প্রচ্ছন্ন বিদ্বেষ</translation>
    </message>
    <message>
        <source>Conveys the same hostility under cover of irony, comparison or hints, often without one rude word. Cheering on such a comment counts too.</source>
        <translation>ব্যঙ্গ, তুলনা বা ইঙ্গিতের আড়ালে একই বৈরিতা প্রকাশ করে, প্রায়ই একটিও অভদ্র শব্দ ছাড়া। এমন মন্তব্যে বাহবা দেওয়াও এর মধ্যে পড়ে।</translation>
    </message>
    <message>
        <source>Insults or abuses somebody, but not for their social identity.</source>
        <translation>কাউকে অপমান বা গালাগালি করে, তবে তার সামাজিক পরিচয়ের কারণে নয়।</translation>
    </message>
    <message>
        <source>counterspeech</source>
        <translation>পাল্টা বক্তব্য</translation>
    </message>
    <message>
        <source>Answers hate by calling it out or setting the facts straight.</source>
        <translation>প্রতিবাদ করে বা সঠিক তথ্য তুলে ধরে বিদ্বেষের জবাব দেয়।</translation>
    </message>
    <message>
        <source>not relevant</source>
        <translation>অপ্রাসঙ্গিক</translation>
    </message>
    <message>
        <source>Neither hateful nor offensive, and not an answer to hate.</source>
        <translation>বিদ্বেষমূলক বা আপত্তিকর নয়, বিদ্বেষের জবাবও নয়।</translation>
    </message>
    <message>
        <source>target</source>
        <translation>নিশানা</translation>
    </message>
    <message>
        <source>Whom does the hate concern? Choose all that apply.</source>
        <translation>বিদ্বেষটি কাদের নিয়ে? প্রযোজ্য সবগুলো বাছুন।</translation>
    </message>
    <message>
        <source>african descent</source>
        <translation>আফ্রিকান বংশোদ্ভূত</translation>
    </message>
    <message>
        <source>Black people and others with African ancestry.</source>
        <translation>কৃষ্ণাঙ্গ এবং আফ্রিকান বংশের অন্য মানুষ।</translation>
    </message>
    <message>
        <source>roma</source>
        <translation>রোমা</translation>
    </message>
    <message>
        <source>Roma people or their communities.</source>
        <translation>রোমা জনগোষ্ঠীর মানুষ বা তাদের সম্প্রদায়।</translation>
    </message>
    <message>
        <source>lgbtqi</source>
        <translation>এলজিবিটিকিউআই</translation>
    </message>
    <message>
        <source>People singled out for their sexual orientation, gender identity or sex characteristics.</source>
        <translation>যৌন অভিমুখিতা, লিঙ্গপরিচয় বা লৈঙ্গিক বৈশিষ্ট্যের কারণে যাদের নিশানা করা হয়।</translation>
    </message>
    <message>
        <source>racism</source>
        <translation>বর্ণবাদ</translation>
    </message>
    <message>
        <source>Race or skin colour in general, when none of the named groups fits.</source>
        <translation>সাধারণভাবে বর্ণ বা গায়ের রং, যখন উল্লিখিত কোনো গোষ্ঠী মেলে না।</translation>
    </message>
    <message>
        <source>xenophobia</source>
        <translation>বিদেশিবিদ্বেষ</translation>
    </message>
    <message>
        <source>Foreigners or migrants in general, when none of the named groups fits.</source>
        <translation>সাধারণভাবে বিদেশি বা অভিবাসী, যখন উল্লিখিত কোনো গোষ্ঠী মেলে না।</translation>
    </message>
    <message>
        <source>A group that is not listed here.</source>
        <translation>এখানে তালিকায় নেই এমন কোনো গোষ্ঠী।</translation>
    </message>
    <message>
        <source>rhetorical strategy</source>
        <translation>বাচনকৌশল</translation>
    </message>
    <message>
        <source>How does the comment make its point? Choose all that apply.</source>
        <translation>মন্তব্যটি কীভাবে তার কথা তুলে ধরে? প্রযোজ্য সবগুলো বাছুন।</translation>
    </message>
    <message>
        <source>fear appeal</source>
        <translation>ভয় দেখানো</translation>
    </message>
    <message>
        <source>Paints people as a danger, or warns of what will happen if nothing is done.</source>
        <translation>মানুষকে বিপদ হিসেবে তুলে ধরে, অথবা কিছু না করলে কী ঘটবে তা নিয়ে হুঁশিয়ারি দেয়।</translation>
    </message>
    <message>
        <source>call to action</source>
        <translation>পদক্ষেপের ডাক</translation>
    </message>
    <message>
        <source>Urges readers or the authorities to do something.</source>
        <translation>পাঠক বা কর্তৃপক্ষকে কিছু করতে তাগিদ দেয়।</translation>
    </message>
    <message>
        <source>personal attack</source>
        <translation>ব্যক্তিগত আক্রমণ</translation>
    </message>
    <message>
        <source>Goes for a person instead of what they said.</source>
        <translation>কথার বদলে ব্যক্তিকে আক্রমণ করে।</translation>
    </message>
    <message>
        <source>stereotype</source>
        <translation>ছাঁচে ঢালা ধারণা</translation>
    </message>
    <message>
        <source>Pins one trait on everybody in a group.</source>
        <translation>একটি গোষ্ঠীর সবার ওপর একই বৈশিষ্ট্য চাপিয়ে দেয়।</translation>
    </message>
    <message>
        <source>irony or humour</source>
        <translation>ব্যঙ্গ বা রসিকতা</translation>
    </message>
    <message>
        <source>Jokes, is sarcastic, or says the opposite of what it means.</source>
        <translation>ঠাট্টা করে, শ্লেষ করে, অথবা যা বোঝাতে চায় তার উল্টোটা বলে।</translation>
    </message>
    <message>
        <source>rhetorical question</source>
        <translation>আলংকারিক প্রশ্ন</translation>
    </message>
    <message>
        <source>Makes a claim in the form of a question that wants no answer.</source>
        <translation>উত্তর চায় না এমন প্রশ্নের আকারে কোনো দাবি করে।</translation>
    </message>
    <message>
        <source>Uses a device that is not listed here.</source>
        <translation>এখানে তালিকায় নেই এমন কোনো কৌশল ব্যবহার করে।</translation>
    </message>
    <message>
        <source>sentiment</source>
        <translation>মনোভাব</translation>
    </message>
    <message>
        <source>What feeling does the comment express, and how strongly?</source>
        <translation>মন্তব্যটি কোন অনুভূতি প্রকাশ করে, এবং কতটা জোরে?</translation>
    </message>
    <message>
        <source>very negative</source>
        <translation>খুব নেতিবাচক</translation>
    </message>
    <message>
        <source>Rage, disgust or contempt.</source>
        <translation>ক্রোধ, ঘৃণা বা অবজ্ঞা।</translation>
    </message>
    <message>
        <source>negative</source>
        <translation>নেতিবাচক</translation>
    </message>
    <message>
        <source>Annoyance, worry or disapproval.</source>
        <translation>বিরক্তি, উদ্বেগ বা অপছন্দ।</translation>
    </message>
    <message>
        <source>neutral</source>
        <translation>নিরপেক্ষ</translation>
    </message>
    <message>
        <source>No clear feeling either way.</source>
        <translation>কোনো দিকেই স্পষ্ট অনুভূতি নেই।</translation>
    </message>
    <message>
        <source>positive</source>
        <translation>ইতিবাচক</translation>
    </message>
    <message>
        <source>Approval, sympathy or hope.</source>
        <translation>সমর্থন, সহানুভূতি বা আশা।</translation>
    </message>
    <message>
        <source>very positive</source>
        <translation>খুব ইতিবাচক</translation>
    </message>
    <message>
        <source>Delight, love or warm praise.</source>
        <translation>আনন্দ, ভালোবাসা বা আন্তরিক প্রশংসা।</translation>
    </message>
</context>
<context>
    <name>Section</name>
    <message>
        <source>Label</source>
        <translation>লেবেল</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>এক নজরে</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>পোস্ট</translation>
    </message>
    <message>
        <source>Codebook</source>
        <translation>কোডবুক</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>পর্ব</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>মতৈক্য</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>পর্যালোচনা</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>মডেল</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>এক্সপোর্ট</translation>
    </message>
    <message>
        <source>Estimates</source>
        <translation>প্রাক্কলন</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>দল</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>প্রকল্প</translation>
    </message>
</context>
<context>
    <name>SectionList</name>
    <message>
        <source>Sections</source>
        <translation>বিভাগ</translation>
    </message>
</context>
<context>
    <name>StatementPage</name>
    <message>
        <source>Data statement</source>
        <translation>ডেটা বিবৃতি</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>সংরক্ষণ</translation>
    </message>
    <message>
        <source>These answers go into the report and the dataset&apos;s card, as you write them.</source>
        <translation>আপনি যেভাবে লিখবেন, উত্তরগুলো সেভাবেই প্রতিবেদন ও ডেটাসেট কার্ডে যাবে।</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>সংরক্ষিত হয়নি।</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>সংরক্ষিত।</translation>
    </message>
</context>
<context>
    <name>StepCard</name>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L2টির মধ্যে %L1</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>চলছে</translation>
    </message>
    <message>
        <source>Open ties: %L1</source>
        <translation>অমীমাংসিত টাই: %L1</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>সম্পূর্ণ</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>বন্ধ</translation>
    </message>
    <message>
        <source>And %L1 more</source>
        <translation>আরও %L1</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>পরের ধাপ</translation>
    </message>
    <message>
        <source>Working out the next step…</source>
        <translation>পরের ধাপ ঠিক করা হচ্ছে…</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>পর্ব %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>নাম</translation>
    </message>
    <message>
        <source>Labelled in all</source>
        <translation>মোট লেবেল করা</translation>
    </message>
    <message>
        <source>No phase yet. A phase is a batch of posts that is shared out among the team.</source>
        <translation>এখনো কোনো পর্ব নেই। পর্ব হলো একগুচ্ছ পোস্ট, যা দলের মধ্যে ভাগ করে দেওয়া হয়।</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>পর্ব</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>সম্পন্ন</translation>
    </message>
    <message>
        <source>Pilot</source>
        <translation>পাইলট</translation>
    </message>
</context>
<context>
    <name>StudyDialog</name>
    <message>
        <source>Crowd study</source>
        <translation>ক্রাউড সমীক্ষা</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>নাম</translation>
    </message>
    <message>
        <source>Consent text</source>
        <translation>সম্মতিপত্র</translation>
    </message>
    <message>
        <source>Workers, at most</source>
        <translation>সর্বোচ্চ অংশগ্রহণকারী</translation>
    </message>
    <message>
        <source>Posts for each</source>
        <translation>প্রত্যেকের পোস্ট</translation>
    </message>
    <message>
        <source>Attention checks among them</source>
        <translation>এর মধ্যে মনোযোগ যাচাই</translation>
    </message>
    <message>
        <source>Completion code</source>
        <translation>সমাপ্তি কোড</translation>
    </message>
    <message>
        <source>Address to return to</source>
        <translation>ফেরার ঠিকানা</translation>
    </message>
    <message>
        <source>Who runs the study, what workers will see, and what is done with their answers.</source>
        <translation>কে সমীক্ষা চালাচ্ছেন, অংশগ্রহণকারীরা কী দেখবেন, আর তাঁদের উত্তর দিয়ে কী করা হবে।</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>সংরক্ষণ</translation>
    </message>
</context>
<context>
    <name>VersionsPage</name>
    <message>
        <source>Versions</source>
        <translation>সংস্করণ</translation>
    </message>
    <message>
        <source>What it changed</source>
        <translation>এতে যা বদলেছে</translation>
    </message>
    <message>
        <source>What has changed since</source>
        <translation>এরপর যা বদলেছে</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>সংস্করণ %1</translation>
    </message>
    <message>
        <source>Restore version %1?</source>
        <translation>সংস্করণ %1 ফিরিয়ে আনবেন?</translation>
    </message>
    <message>
        <source>Its guidelines are published again as a new version. The labels stay as they are now.</source>
        <translation>এর নির্দেশিকা নতুন সংস্করণ হিসেবে আবার প্রকাশিত হবে। লেবেলগুলো এখনকার মতোই থাকবে।</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>ফিরিয়ে আনুন</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>কী দেখাবে</translation>
    </message>
    <message>
        <source>Restore this version…</source>
        <translation>এই সংস্করণ ফিরিয়ে আনুন…</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>পরিবর্তন</translation>
    </message>
</context>
<context>
    <name>WebPage</name>
    <message>
        <source>Codebook</source>
        <translation>কোডবুক</translation>
    </message>
    <message>
        <source>Search the codebook</source>
        <translation>কোডবুকে খুঁজুন</translation>
    </message>
    <message>
        <source>Nothing in the codebook has these words.</source>
        <translation>কোডবুকের কোথাও এই শব্দগুলো নেই।</translation>
    </message>
    <message>
        <source>Please read the codebook before you start.</source>
        <translation>শুরু করার আগে অনুগ্রহ করে কোডবুক পড়ুন।</translation>
    </message>
    <message>
        <source>The codebook has changed.</source>
        <translation>কোডবুক বদলেছে।</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>পড়ুন</translation>
    </message>
    <message>
        <source>I have read it</source>
        <translation>পড়েছি</translation>
    </message>
    <message>
        <source>Press the new key</source>
        <translation>নতুন কী চাপুন</translation>
    </message>
    <message>
        <source>%1 already has a use. Choose another key.</source>
        <translation>%1 আগে থেকেই ব্যবহৃত। অন্য কী বাছুন।</translation>
    </message>
    <message>
        <source>Restore the usual keys</source>
        <translation>স্বাভাবিক কী ফিরিয়ে আনুন</translation>
    </message>
    <message>
        <source>Care</source>
        <translation>যত্ন</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>সহায়তা</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>লুকান</translation>
    </message>
    <message>
        <source>Show the page again</source>
        <translation>পৃষ্ঠাটি আবার দেখান</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>বন্ধ করুন</translation>
    </message>
    <message>
        <source>Post</source>
        <translation>পোস্ট</translation>
    </message>
    <message>
        <source>Earlier in the conversation</source>
        <translation>কথোপকথনের আগের অংশ</translation>
    </message>
    <message>
        <source>Show the whole conversation</source>
        <translation>পুরো কথোপকথন দেখান</translation>
    </message>
    <message>
        <source>Show the whole post</source>
        <translation>পুরো পোস্ট দেখান</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>প্রশ্ন</translation>
    </message>
    <message>
        <source>suggested</source>
        <translation>প্রস্তাবিত</translation>
    </message>
    <message>
        <source>Mark by keyboard</source>
        <translation>কীবোর্ডে চিহ্নিত করুন</translation>
    </message>
    <message>
        <source>Parts of words</source>
        <translation>শব্দের অংশ</translation>
    </message>
    <message>
        <source>Take this mark off</source>
        <translation>এই চিহ্ন তুলুন</translation>
    </message>
    <message>
        <source>Click a word, or drag over several. Click again to unmark.</source>
        <translation>একটি শব্দে ক্লিক করুন বা কয়েকটির ওপর টানুন। চিহ্ন তুলতে আবার ক্লিক করুন।</translation>
    </message>
    <message>
        <source>Arrows move, Shift extends, Space marks, Del unmarks, Esc leaves.</source>
        <translation>তীরে সরুন, Shift-এ বাড়ান, Space-এ চিহ্ন দিন, Del-এ তুলুন, Esc-এ বেরোন।</translation>
    </message>
    <message>
        <source>Nothing to mark</source>
        <translation>চিহ্নিত করার কিছু নেই</translation>
    </message>
    <message>
        <source>Nothing to write</source>
        <translation>লেখার কিছু নেই</translation>
    </message>
    <message>
        <source>Ctrl+Enter saves, and Esc leaves this field</source>
        <translation>সংরক্ষণ করতে Ctrl+Enter, এই ঘর ছাড়তে Esc</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>নোট</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>নোট যোগ করুন</translation>
    </message>
    <message>
        <source>New feedback: %1</source>
        <translation>নতুন মতামত: %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>এগিয়ে যান</translation>
    </message>
    <message>
        <source>Go on with other posts</source>
        <translation>অন্য পোস্ট নিয়ে এগোন</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>সামনে</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>রিডু</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>মুছুন</translation>
    </message>
    <message>
        <source>Return to the queue</source>
        <translation>কিউতে ফিরুন</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>%1 labelled</source>
        <translation>%1টি লেবেল হয়েছে</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2টির মধ্যে %1</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>সংরক্ষিত</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>সংরক্ষণ হচ্ছে…</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>সংরক্ষিত হয়নি</translation>
    </message>
    <message>
        <source>Not saved yet: the server does not answer. Keep this page open, and it will try again.</source>
        <translation>এখনো সংরক্ষিত হয়নি: সার্ভার সাড়া দিচ্ছে না। পৃষ্ঠাটি খোলা রাখুন, এটি আবার চেষ্টা করবে।</translation>
    </message>
    <message>
        <source>The server does not answer. This page will try again.</source>
        <translation>সার্ভার সাড়া দিচ্ছে না। পৃষ্ঠাটি আবার চেষ্টা করবে।</translation>
    </message>
    <message>
        <source>Keys pressed while the server did not answer were ignored. Check your last answer.</source>
        <translation>সার্ভার সাড়া না দেওয়ার সময় চাপা কী উপেক্ষা করা হয়েছে। আপনার শেষ উত্তরটি দেখে নিন।</translation>
    </message>
    <message>
        <source>You are now labelling as %1, whose link was opened in this browser.</source>
        <translation>আপনি এখন %1 হিসেবে লেবেল দিচ্ছেন, কারণ তাঁর লিংক এই ব্রাউজারে খোলা হয়েছে।</translation>
    </message>
    <message>
        <source>The study has closed. Your earlier answers are saved, but not the last one.</source>
        <translation>গবেষণাটি বন্ধ হয়েছে। আপনার আগের উত্তরগুলো সংরক্ষিত আছে, তবে শেষটি নয়।</translation>
    </message>
    <message>
        <source>That was not saved. Reload the page, and try again.</source>
        <translation>ওটি সংরক্ষিত হয়নি। পৃষ্ঠাটি আবার লোড করে চেষ্টা করুন।</translation>
    </message>
    <message>
        <source>These posts may hold abuse, slurs and threats</source>
        <translation>এই পোস্টগুলোতে অপমান, গালি ও হুমকি থাকতে পারে</translation>
    </message>
    <message>
        <source>You may skip any post and stop at any time, and you do not have to give a reason. Under Care you can cover posts, mask slurs, set a daily limit and skip posts about a group.</source>
        <translation>আপনি যেকোনো পোস্ট এড়াতে ও যেকোনো সময় থামতে পারেন, কারণ বলতে হবে না। যত্ন অংশে পোস্ট ঢাকতে, গালি আড়াল করতে, দৈনিক সীমা দিতে এবং কোনো গোষ্ঠী নিয়ে পোস্ট এড়াতে পারেন।</translation>
    </message>
    <message>
        <source>Daily limit on posts that are probably hateful (0 for none)</source>
        <translation>সম্ভাব্য বিদ্বেষমূলক পোস্টের দৈনিক সীমা (0 মানে সীমা নেই)</translation>
    </message>
    <message>
        <source>Skip posts about a group</source>
        <translation>কোনো গোষ্ঠী নিয়ে পোস্ট এড়ান</translation>
    </message>
    <message>
        <source>Start labelling</source>
        <translation>লেবেল করা শুরু করুন</translation>
    </message>
    <message>
        <source>Click a key to change it.</source>
        <translation>কোনো কী বদলাতে তাতে ক্লিক করুন।</translation>
    </message>
    <message>
        <source>The post is covered</source>
        <translation>পোস্টটি ঢাকা আছে</translation>
    </message>
    <message>
        <source>Read it when you are ready, or skip it unread.</source>
        <translation>প্রস্তুত হলে পড়ুন, অথবা না পড়েই এড়িয়ে যান।</translation>
    </message>
    <message>
        <source>Read the post</source>
        <translation>পোস্টটি পড়ুন</translation>
    </message>
    <message>
        <source>That is your limit for today</source>
        <translation>আপনার আজকের সীমা পূর্ণ হয়েছে</translation>
    </message>
    <message>
        <source>Everything is saved. You can change the limit under Care.</source>
        <translation>সব সংরক্ষিত আছে। যত্ন অংশে সীমা বদলাতে পারেন।</translation>
    </message>
    <message>
        <source>Your queue is empty</source>
        <translation>আপনার কিউ খালি</translation>
    </message>
    <message>
        <source>Every post is labelled or with someone else. You can go back over your own.</source>
        <translation>সব পোস্ট লেবেল হয়ে গেছে বা অন্য কারও কাছে আছে। নিজেরগুলো আবার দেখতে পারেন।</translation>
    </message>
    <message>
        <source>You need an invitation</source>
        <translation>আপনার একটি আমন্ত্রণ দরকার</translation>
    </message>
    <message>
        <source>Open the link that you were sent. If it no longer works, ask for a new one.</source>
        <translation>আপনাকে পাঠানো লিংকটি খুলুন। সেটি আর কাজ না করলে নতুন একটি চান।</translation>
    </message>
    <message>
        <source>Before you begin</source>
        <translation>শুরু করার আগে</translation>
    </message>
    <message>
        <source>Posts to label: %1</source>
        <translation>লেবেল করার পোস্ট: %1</translation>
    </message>
    <message>
        <source>I agree, and want to take part</source>
        <translation>আমি রাজি, অংশ নিতে চাই</translation>
    </message>
    <message>
        <source>I do not agree</source>
        <translation>আমি রাজি নই</translation>
    </message>
    <message>
        <source>You have not joined the study</source>
        <translation>আপনি সমীক্ষায় যোগ দেননি</translation>
    </message>
    <message>
        <source>Nothing was recorded. Please return the study on the site that sent you.</source>
        <translation>কিছুই রেকর্ড করা হয়নি। যে সাইট আপনাকে পাঠিয়েছে সেখানে দয়া করে সমীক্ষাটি ফেরত দিন।</translation>
    </message>
    <message>
        <source>You cannot take part</source>
        <translation>আপনি অংশ নিতে পারবেন না</translation>
    </message>
    <message>
        <source>Thank you. You have finished.</source>
        <translation>ধন্যবাদ। আপনার কাজ শেষ।</translation>
    </message>
    <message>
        <source>All your answers are saved.</source>
        <translation>আপনার সব উত্তর সংরক্ষিত হয়েছে।</translation>
    </message>
    <message>
        <source>Your completion code</source>
        <translation>আপনার সমাপ্তি কোড</translation>
    </message>
    <message>
        <source>Complete your submission</source>
        <translation>জমা দেওয়া সম্পূর্ণ করুন</translation>
    </message>
    <message>
        <source>These settings are yours alone. They are kept in this browser, and are not part of the project.</source>
        <translation>এই সেটিংগুলো শুধু আপনার। এগুলো এই ব্রাউজারে থাকে, প্রকল্পের অংশ নয়।</translation>
    </message>
    <message>
        <source>Cover each post until I press a key</source>
        <translation>কোনো কী না চাপা পর্যন্ত প্রতিটি পোস্ট ঢেকে রাখুন</translation>
    </message>
    <message>
        <source>Mask slurs</source>
        <translation>গালি আড়াল করুন</translation>
    </message>
    <message>
        <source>Minutes until a reminder to take a break (0 for never)</source>
        <translation>কত মিনিট পরে বিরতির কথা মনে করানো হবে (0 দিলে কখনো না)</translation>
    </message>
    <message>
        <source>Such posts go to someone else before you see them. Your team sees only an ordinary skip.</source>
        <translation>আপনি দেখার আগেই এমন পোস্ট অন্য কারও কাছে চলে যায়। আপনার দল শুধু দেখে যে পোস্টটি সাধারণভাবেই এড়ানো হয়েছে।</translation>
    </message>
    <message>
        <source>Posts that mention</source>
        <translation>যেসব পোস্টে এই শব্দ আছে</translation>
    </message>
    <message>
        <source>Words, with commas between them. A * stands for any ending.</source>
        <translation>কমা দিয়ে আলাদা করে শব্দ লিখুন। * মানে শেষে যা-ই থাকুক।</translation>
    </message>
    <message>
        <source>Posts that the model would label</source>
        <translation>যেসব পোস্টে মডেল এই লেবেল দিত</translation>
    </message>
    <message>
        <source>Read the post, and choose a label for each question. Once every question has an answer, it is saved and the next post appears. Where a question takes any number of labels, choose Accept when you have them all.</source>
        <translation>পোস্টটি পড়ে প্রতিটি প্রশ্নের জন্য একটি লেবেল বাছুন। সব প্রশ্নের উত্তর হলেই তা সংরক্ষিত হয় এবং পরের পোস্ট আসে। যে প্রশ্নে যত খুশি লেবেল দেওয়া যায়, সেখানে সবগুলো বাছা হলে গ্রহণ চাপুন।</translation>
    </message>
    <message>
        <source>A dashed label is the model&apos;s suggestion, and the words behind it are underlined. Accept takes it, and any other label overrides it. Your judgement is what counts.</source>
        <translation>ভাঙা রেখায় ঘেরা লেবেলটি মডেলের পরামর্শ; যে শব্দগুলোর কারণে এই পরামর্শ, সেগুলোর নিচে দাগ থাকে। গ্রহণ চাপলে সেটি নেওয়া হয়, আর অন্য যেকোনো লেবেল সেটি বদলে দেয়। আপনার বিচারই আসল।</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>কী-সমূহ</translation>
    </message>
    <message>
        <source>Use letters and digits as keys</source>
        <translation>অক্ষর ও অঙ্ককে শর্টকাট হিসেবে ব্যবহার করুন</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>ভাষা</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>রং</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>সিস্টেমের মতো</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>হালকা</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>গাঢ়</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>লক্ষ্য</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>সাইন আউট</translation>
    </message>
</context>
<context>
    <name>crivo::BackupLoop</name>
    <message>
        <source>no backup: %1</source>
        <translation>ব্যাকআপ হয়নি: %1</translation>
    </message>
    <message>
        <source>the project file is damaged</source>
        <translation>প্রকল্প ফাইলটি ক্ষতিগ্রস্ত</translation>
    </message>
</context>
<context>
    <name>crivo::DeepLoop</name>
    <message>
        <source>downloading the encoder</source>
        <translation>এনকোডার ডাউনলোড হচ্ছে</translation>
    </message>
    <message>
        <source>embedding the posts</source>
        <translation>পোস্ট এমবেড হচ্ছে</translation>
    </message>
    <message>
        <source>training the ensemble</source>
        <translation>এনসেম্বলের প্রশিক্ষণ চলছে</translation>
    </message>
    <message>
        <source>tuning the encoder</source>
        <translation>এনকোডার টিউন হচ্ছে</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2, %3</source>
        <translation>%1: %2, %3</translation>
    </message>
    <message>
        <source>under a minute left</source>
        <translation>এক মিনিটেরও কম বাকি</translation>
    </message>
    <message>
        <source>about %L1 min left</source>
        <translation>প্রায় %L1 মিনিট বাকি</translation>
    </message>
</context>
<context>
    <name>crivo::FastLoop</name>
    <message>
        <source>the model could not train, but labels are saved: %1</source>
        <translation>মডেলের প্রশিক্ষণ হয়নি, তবে লেবেল সংরক্ষিত আছে: %1</translation>
    </message>
    <message>
        <source>reading the posts…</source>
        <translation>পোস্ট পড়া হচ্ছে…</translation>
    </message>
</context>
<context>
    <name>crivo::SyncLoop</name>
    <message>
        <source>Syncing with the team</source>
        <translation>দলের সঙ্গে সিঙ্ক হচ্ছে</translation>
    </message>
    <message>
        <source>offline</source>
        <translation>অফলাইন</translation>
    </message>
    <message>
        <source>sync has a problem: see Team</source>
        <translation>সিঙ্কে সমস্যা: দল পাতা দেখুন</translation>
    </message>
    <message>
        <source>syncing…</source>
        <translation>সিঙ্ক হচ্ছে…</translation>
    </message>
    <message>
        <source>synced at %1</source>
        <translation>শেষ সিঙ্ক %1</translation>
    </message>
</context>
<context>
    <name>crivo::ui::AgreementPage</name>
    <message>
        <source>Agreement</source>
        <translation>মতৈক্য</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha, with a 95% interval: 1 is full agreement and 0 is chance. From 0.800 it is reliable, and from 0.667 tentative.</source>
        <translation>ক্রিপেনডর্ফের আলফা, 95% আস্থা-ব্যবধানসহ: 1 মানে পূর্ণ মতৈক্য, 0 মানে কাকতালীয় মিল। 0.800 থেকে এটি নির্ভরযোগ্য, আর 0.667 থেকে প্রাথমিক সিদ্ধান্তের উপযোগী।</translation>
    </message>
    <message>
        <source>No agreement to measure yet</source>
        <translation>মাপার মতো মতৈক্য এখনো নেই</translation>
    </message>
    <message>
        <source>Have a second person label too. They get some of the same random posts as the first, and agreement appears here.</source>
        <translation>দ্বিতীয় একজনকেও লেবেল করতে দিন। তিনি প্রথমজনের কিছু দৈব পোস্ট পাবেন, আর মতৈক্য এখানে দেখা যাবে।</translation>
    </message>
    <message>
        <source>posts with two or more answers: %L1</source>
        <translation>দুই বা তার বেশি উত্তরের পোস্ট: %L1</translation>
    </message>
    <message>
        <source>answers left out as not blind: %L1</source>
        <translation>ব্লাইন্ড নয় বলে বাদ দেওয়া উত্তর: %L1</translation>
    </message>
    <message>
        <source>posts left out until you have answered them: %L1</source>
        <translation>আপনি উত্তর না দেওয়া পর্যন্ত বাদ রাখা পোস্ট: %L1</translation>
    </message>
    <message>
        <source>tie-breaks left out: %L1</source>
        <translation>বাদ দেওয়া টাই-ভাঙা উত্তর: %L1</translation>
    </message>
    <message>
        <source>Agreement on “%1”, disputed posts first</source>
        <translation>“%1”-এ মতৈক্য, বিরোধপূর্ণ পোস্ট আগে</translation>
    </message>
    <message>
        <source>Break it down</source>
        <translation>বিশ্লেষণ দেখুন</translation>
    </message>
    <message>
        <source>Open its posts</source>
        <translation>এর পোস্ট খুলুন</translation>
    </message>
</context>
<context>
    <name>crivo::ui::AnnotatorsPage</name>
    <message>
        <source>Annotators</source>
        <translation>অ্যানোটেটর</translation>
    </message>
    <message>
        <source>Gold here is the ruling, or what the others&apos; votes give. Click a share to open the posts where the person differed.</source>
        <translation>এখানে গোল্ড মানে রায়, অথবা অন্যদের ভোটের ফল। কোনো হারে ক্লিক করলে সেই পোস্টগুলো খুলবে যেখানে ওই ব্যক্তির উত্তর আলাদা।</translation>
    </message>
    <message>
        <source>How often each gives each label</source>
        <translation>কে কোন লেবেল কত ঘন ঘন দেন</translation>
    </message>
    <message>
        <source> posts</source>
        <translation> পোস্ট</translation>
    </message>
    <message>
        <source>How many posts</source>
        <translation>কতগুলো পোস্ট</translation>
    </message>
    <message>
        <source>Posts with known answers</source>
        <translation>উত্তর জানা পোস্ট</translation>
    </message>
    <message>
        <source>Practice comes first in the person&apos;s queue, with feedback on each post. Checks are hidden among the others. Both use posts that a lead has labelled or ruled on, or that people agree on, and practice starts with the practice set. Neither counts in gold, agreement or training.</source>
        <translation>অনুশীলন ওই ব্যক্তির কিউয়ের শুরুতে আসে, প্রতিটি পোস্টে ফল জানানো হয়। যাচাইয়ের পোস্ট অন্যগুলোর মধ্যে লুকানো থাকে। দুটিতেই এমন পোস্ট ব্যবহার হয় যা দলপ্রধান লেবেল করেছেন বা যাতে রায় দিয়েছেন, অথবা যাতে সবাই একমত; অনুশীলন শুরু হয় অনুশীলন সেট দিয়ে। কোনোটিই গোল্ড, মতৈক্য বা প্রশিক্ষণে গোনা হয় না।</translation>
    </message>
    <message>
        <source>Give as practice</source>
        <translation>অনুশীলনে দিন</translation>
    </message>
    <message>
        <source>Hide as checks</source>
        <translation>যাচাই হিসেবে লুকান</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 সে.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>নাম</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>উত্তর</translation>
    </message>
    <message>
        <source>Per post</source>
        <translation>পোস্টপ্রতি</translation>
    </message>
    <message>
        <source>Matches gold</source>
        <translation>গোল্ডে মিল</translation>
    </message>
    <message>
        <source>Took suggestion</source>
        <translation>পরামর্শ গ্রহণ</translation>
    </message>
    <message>
        <source>Checks right</source>
        <translation>যাচাইয়ে সঠিক</translation>
    </message>
    <message>
        <source>Practice right</source>
        <translation>অনুশীলনে সঠিক</translation>
    </message>
    <message>
        <source>Still to do</source>
        <translation>বাকি</translation>
    </message>
    <message>
        <source>Where %1 differs from gold</source>
        <translation>যেখানে %1-এর উত্তর গোল্ড থেকে আলাদা</translation>
    </message>
    <message>
        <source>Where %1 overrode the suggestion</source>
        <translation>যেখানে %1 পরামর্শ নেননি</translation>
    </message>
    <message>
        <source>Checks that %1 missed</source>
        <translation>যেসব যাচাইয়ে %1 ভুল করেছেন</translation>
    </message>
    <message>
        <source>Practice posts that %1 missed</source>
        <translation>অনুশীলনের যেসব পোস্টে %1 ভুল করেছেন</translation>
    </message>
    <message>
        <source>Choosing posts</source>
        <translation>পোস্ট বাছা হচ্ছে</translation>
    </message>
    <message>
        <source>Posts given to %1: %2</source>
        <translation>%1-কে দেওয়া পোস্ট: %2</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>মাত্রা</translation>
    </message>
    <message>
        <source>Who gets the posts</source>
        <translation>পোস্টগুলো কে পাবেন</translation>
    </message>
</context>
<context>
    <name>crivo::ui::AnswerPanel</name>
    <message>
        <source>Nothing to write</source>
        <translation>লেখার কিছু নেই</translation>
    </message>
    <message>
        <source>Nothing to mark</source>
        <translation>চিহ্নিত করার কিছু নেই</translation>
    </message>
</context>
<context>
    <name>crivo::ui::Banner</name>
    <message>
        <source>%1 Its last good backup is from %2. It opens as a new project, and this file is left as it is.</source>
        <translation>%1 এটির শেষ অক্ষত ব্যাকআপের সময় %2। সেটি নতুন প্রকল্প হিসেবে খুলবে, আর এই ফাইলটি যেমন আছে তেমনই থাকবে।</translation>
    </message>
    <message>
        <source>Open the backup</source>
        <translation>ব্যাকআপ খুলুন</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>পুনরুদ্ধার হচ্ছে</translation>
    </message>
</context>
<context>
    <name>crivo::ui::BasisBar</name>
    <message>
        <source>People who saw the same suggestion agree more than they would have, so this overstates agreement.</source>
        <translation>একই পরামর্শ দেখলে মানুষ স্বাভাবিকের চেয়ে বেশি একমত হন, তাই এতে মতৈক্য বেশি দেখায়।</translation>
    </message>
    <message>
        <source>All phases</source>
        <translation>সব পর্ব</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>পর্ব %1</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>সবাই</translation>
    </message>
    <message>
        <source>%1 of %2 people</source>
        <translation>%2 জনের মধ্যে %1 জন</translation>
    </message>
    <message>
        <source>The group “%1”</source>
        <translation>“%1” গ্রুপ</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 থেকে %2</translation>
    </message>
    <message>
        <source>Include answers given with a suggestion</source>
        <translation>পরামর্শ দেখে দেওয়া উত্তরও ধরুন</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>পর্ব</translation>
    </message>
</context>
<context>
    <name>crivo::ui::BorrowWizard</name>
    <message>
        <source>Borrow a corpus</source>
        <translation>কর্পাস ধার করুন</translation>
    </message>
    <message>
        <source>Borrow</source>
        <translation>ধার করুন</translation>
    </message>
    <message>
        <source>Which of that project&apos;s dimensions do you want to borrow?</source>
        <translation>ওই প্রকল্পের কোন মাত্রাটি ধার করতে চান?</translation>
    </message>
    <message>
        <source>Reading the labels</source>
        <translation>লেবেল পড়া হচ্ছে</translation>
    </message>
    <message>
        <source>Borrowing</source>
        <translation>ধার করা হচ্ছে</translation>
    </message>
</context>
<context>
    <name>crivo::ui::BreakdownPage</name>
    <message>
        <source>Alpha</source>
        <translation>আলফা</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% ব্যবধান</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>বিশ্লেষণ</translation>
    </message>
    <message>
        <source>Pairs by Cohen&apos;s kappa</source>
        <translation>জোড়া: কোহেনের কাপ্পা</translation>
    </message>
    <message>
        <source>Pairs by alpha</source>
        <translation>জোড়া: আলফা</translation>
    </message>
    <message>
        <source>Pairs by raw agreement</source>
        <translation>জোড়া: সরল মতৈক্য</translation>
    </message>
    <message>
        <source>Merge labels…</source>
        <translation>লেবেল একীভূত…</translation>
    </message>
    <message>
        <source>Pairs by F1 on words</source>
        <translation>শব্দের F1 অনুযায়ী জোড়া</translation>
    </message>
    <message>
        <source>Pairs by F1 on whole spans</source>
        <translation>পুরো স্প্যানের F1 অনুযায়ী জোড়া</translation>
    </message>
    <message>
        <source>Leave out the other labels</source>
        <translation>অন্য লেবেল বাদ দিন</translation>
    </message>
    <message>
        <source>Keep all labels apart</source>
        <translation>সব লেবেল আলাদা রাখুন</translation>
    </message>
    <message>
        <source>Read the answers</source>
        <translation>উত্তরগুলো পড়ুন</translation>
    </message>
    <message>
        <source>Nothing to measure</source>
        <translation>মাপার কিছু নেই</translation>
    </message>
    <message>
        <source>Nothing to break down yet</source>
        <translation>বিশ্লেষণের মতো কিছু এখনো নেই</translation>
    </message>
    <message>
        <source>Once two people have labelled the same posts, this page shows who differs from whom, and on which labels.</source>
        <translation>দুজন একই পোস্ট লেবেল করলে এই পাতায় দেখা যাবে কার সঙ্গে কার, কোন লেবেলে মতভেদ।</translation>
    </message>
    <message>
        <source>Within each group</source>
        <translation>প্রতিটি গ্রুপের মধ্যে</translation>
    </message>
    <message>
        <source>In each phase</source>
        <translation>প্রতিটি পর্বে</translation>
    </message>
    <message>
        <source>Over time, in the order that the posts were answered</source>
        <translation>সময়ের সঙ্গে, পোস্টের উত্তর দেওয়ার ক্রমে</translation>
    </message>
    <message>
        <source>Language models against the people&apos;s majority</source>
        <translation>ভাষা মডেল বনাম মানুষের সংখ্যাগরিষ্ঠ মত</translation>
    </message>
    <message numerus="yes">
        <source>Open its %Ln post(s)</source>
        <translation>
            <numerusform>এর %Lnটি পোস্ট খুলুন</numerusform>
            <numerusform>এর %Lnটি পোস্ট খুলুন</numerusform>
        </translation>
    </message>
    <message>
        <source>Close answers get partial credit, by quadratic weights.</source>
        <translation>কাছাকাছি উত্তর দ্বিঘাত ওজনে আংশিক নম্বর পায়।</translation>
    </message>
    <message>
        <source>Alpha, %1</source>
        <translation>আলফা, %1</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha, with its 95% interval.</source>
        <translation>ক্রিপেনডর্ফের আলফা, তার 95% আস্থা-ব্যবধানসহ।</translation>
    </message>
    <message>
        <source>F1 on words</source>
        <translation>শব্দে F1</translation>
    </message>
    <message>
        <source>How often a word that one person marked has the same label from another.</source>
        <translation>একজনের চিহ্নিত শব্দে আরেকজন কত ঘন ঘন একই লেবেল দিয়েছেন।</translation>
    </message>
    <message>
        <source>F1 on whole spans</source>
        <translation>পুরো স্প্যানে F1</translation>
    </message>
    <message>
        <source>How often another person marked exactly the same span.</source>
        <translation>আরেকজন কত ঘন ঘন হুবহু একই স্প্যান চিহ্নিত করেছেন।</translation>
    </message>
    <message>
        <source>Raw agreement</source>
        <translation>সরল মতৈক্য</translation>
    </message>
    <message>
        <source>How often two answers are exactly the same.</source>
        <translation>দুটি উত্তর কত ঘন ঘন হুবহু এক হয়।</translation>
    </message>
    <message>
        <source>Fleiss&apos;s kappa</source>
        <translation>ফ্লাইসের কাপ্পা</translation>
    </message>
    <message>
        <source>Agreement beyond chance, for many people.</source>
        <translation>কাকতালীয় মিলের অতিরিক্ত মতৈক্য, অনেক জনের জন্য।</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa</source>
        <translation>কোহেনের কাপ্পা</translation>
    </message>
    <message>
        <source>The mean over the pairs of people, each weighed by its posts.</source>
        <translation>সব জোড়ার গড়, প্রতি জোড়ার ওজন তার পোস্টের সংখ্যা অনুযায়ী।</translation>
    </message>
    <message>
        <source>Gwet&apos;s AC2</source>
        <translation>Gwet-এর AC2</translation>
    </message>
    <message>
        <source>Gwet&apos;s AC1</source>
        <translation>Gwet-এর AC1</translation>
    </message>
    <message>
        <source>Unlike the others it stays high when one label is rare, even if people differ on that label.</source>
        <translation>অন্যগুলোর বিপরীতে, কোনো লেবেল বিরল হলে এটি উঁচুই থাকে, সেই লেবেল নিয়ে মতভেদ থাকলেও।</translation>
    </message>
    <message>
        <source>%1
Posts: %2
F1 on words %3, alpha %4, F1 on whole spans %5</source>
        <translation>%1
পোস্ট: %2
শব্দে F1 %3, আলফা %4, পুরো স্প্যানে F1 %5</translation>
    </message>
    <message>
        <source>%1
Posts: %2
Cohen&apos;s kappa %3, alpha %4, raw agreement %5</source>
        <translation>%1
পোস্ট: %2
কোহেনের কাপ্পা %3, আলফা %4, সরল মতৈক্য %5</translation>
    </message>
    <message>
        <source>Agreement of each pair</source>
        <translation>প্রতি জোড়ার মতৈক্য</translation>
    </message>
    <message>
        <source>Who agrees with whom</source>
        <translation>কে কার সঙ্গে একমত</translation>
    </message>
    <message>
        <source>Each pair, on the posts that they share.</source>
        <translation>প্রতিটি জোড়া, তাঁদের যৌথ পোস্টে।</translation>
    </message>
    <message>
        <source>Two people gave “%1”</source>
        <translation>দুজনই “%1” দিয়েছেন</translation>
    </message>
    <message>
        <source>“%1” confused with “%2”</source>
        <translation>“%1” ও “%2” গুলিয়ে গেছে</translation>
    </message>
    <message>
        <source>Labels given to the same post</source>
        <translation>একই পোস্টে দেওয়া লেবেল</translation>
    </message>
    <message>
        <source>Which labels are confused</source>
        <translation>কোন লেবেলগুলো গুলিয়ে যায়</translation>
    </message>
    <message>
        <source>Posts where one person gave one label, and another the other.</source>
        <translation>যেসব পোস্টে একজন এক লেবেল দিয়েছেন, আরেকজন অন্যটি।</translation>
    </message>
    <message>
        <source>Without %1</source>
        <translation>%1 বাদে</translation>
    </message>
    <message>
        <source>Took the suggestion</source>
        <translation>পরামর্শ গ্রহণ</translation>
    </message>
    <message>
        <source>Where %1 overrode the suggestion</source>
        <translation>যেখানে %1 পরামর্শ নেননি</translation>
    </message>
    <message>
        <source>Disputed posts that %1 answered</source>
        <translation>যেসব বিরোধপূর্ণ পোস্টে %1 উত্তর দিয়েছেন</translation>
    </message>
    <message>
        <source>With each person left out</source>
        <translation>একেকজনকে বাদ দিলে</translation>
    </message>
    <message>
        <source>Where alpha rises, that person reads the guidelines differently.</source>
        <translation>যাঁকে বাদ দিলে আলফা বাড়ে, তিনি নির্দেশিকা অন্যভাবে বুঝছেন।</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>পোস্ট</translation>
    </message>
    <message>
        <source>%1, disputed posts first</source>
        <translation>%1, বিরোধপূর্ণ পোস্ট আগে</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>মাত্রা</translation>
    </message>
    <message>
        <source>Against all other labels, as yes or no</source>
        <translation>অন্য সব লেবেলের বিপরীতে, হ্যাঁ বা না হিসেবে</translation>
    </message>
    <message>
        <source>Measure for pairs</source>
        <translation>জোড়ার পরিমাপ</translation>
    </message>
</context>
<context>
    <name>crivo::ui::CodebookEditorPage</name>
    <message>
        <source>Guidelines</source>
        <translation>নির্দেশিকা</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>প্রিভিউ</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>ইমপোর্ট…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>এক্সপোর্ট…</translation>
    </message>
    <message>
        <source>The draft cannot be saved</source>
        <translation>খসড়া সংরক্ষণ করা যাচ্ছে না</translation>
    </message>
    <message>
        <source>It will be lost when the project is closed, unless you publish it.</source>
        <translation>প্রকাশ না করলে প্রকল্প বন্ধের সময় এটি হারিয়ে যাবে।</translation>
    </message>
    <message>
        <source>Leave anyway</source>
        <translation>তবুও বেরিয়ে যান</translation>
    </message>
    <message>
        <source>When does this label apply, and when does it not?</source>
        <translation>এই লেবেল কখন খাটে, আর কখন খাটে না?</translation>
    </message>
    <message>
        <source>What is the study about, and what holds for every question?</source>
        <translation>গবেষণাটি কী নিয়ে, আর সব প্রশ্নের জন্য কী প্রযোজ্য?</translation>
    </message>
    <message>
        <source>The question that annotators answer</source>
        <translation>অ্যানোটেটররা যে প্রশ্নের উত্তর দেন</translation>
    </message>
    <message>
        <source>Two leads changed the same lines of: %1. Both versions are there, between &lt;&lt;&lt;&lt;&lt;&lt;&lt; and &gt;&gt;&gt;&gt;&gt;&gt;&gt;. Keep what you want, and delete the rest. Until then annotators see the second.</source>
        <translation>দুজন দলপ্রধান এগুলোর একই লাইন বদলেছেন: %1। দুটি সংস্করণই &lt;&lt;&lt;&lt;&lt;&lt;&lt; ও &gt;&gt;&gt;&gt;&gt;&gt;&gt; চিহ্নের মাঝে আছে। যা চান রাখুন, বাকিটা মুছে দিন। ততক্ষণ অ্যানোটেটররা দ্বিতীয়টি দেখবেন।</translation>
    </message>
    <message>
        <source>Annotators see this version.</source>
        <translation>অ্যানোটেটররা এই সংস্করণ দেখেন।</translation>
    </message>
    <message>
        <source>Draft, not saved yet.</source>
        <translation>খসড়া, এখনো সংরক্ষিত নয়।</translation>
    </message>
    <message>
        <source>Draft saved. Only you see it.</source>
        <translation>খসড়া সংরক্ষিত। শুধু আপনি এটি দেখেন।</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>সংরক্ষিত হয়নি।</translation>
    </message>
    <message>
        <source>Published. Annotators are shown what changed.</source>
        <translation>প্রকাশিত। কী বদলেছে তা অ্যানোটেটরদের দেখানো হবে।</translation>
    </message>
    <message>
        <source>Send earlier posts back…</source>
        <translation>আগের পোস্ট ফেরত পাঠান…</translation>
    </message>
    <message>
        <source>Discard the draft?</source>
        <translation>খসড়া বাদ দেবেন?</translation>
    </message>
    <message>
        <source>Your changes to all sections will be lost.</source>
        <translation>সব বিভাগে আপনার পরিবর্তন হারিয়ে যাবে।</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>বাদ দিন</translation>
    </message>
    <message>
        <source>Import a codebook</source>
        <translation>কোডবুক ইমপোর্ট করুন</translation>
    </message>
    <message>
        <source>Markdown and Word (*.md *.markdown *.txt *.docx);;All files (*)</source>
        <translation>Markdown ও Word (*.md *.markdown *.txt *.docx);;সব ফাইল (*)</translation>
    </message>
    <message>
        <source>Replace your changes?</source>
        <translation>আপনার পরিবর্তন প্রতিস্থাপন করবেন?</translation>
    </message>
    <message>
        <source>The file has text for sections that you have edited in this draft.</source>
        <translation>এই খসড়ায় আপনি যেসব বিভাগ সম্পাদনা করেছেন, ফাইলে সেগুলোর লেখা আছে।</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>প্রতিস্থাপন</translation>
    </message>
    <message>
        <source>Quote the examples, which are real posts</source>
        <translation>উদাহরণগুলো উদ্ধৃত করুন, যেগুলো আসল পোস্ট</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>ফরম্যাট</translation>
    </message>
    <message>
        <source>A web page, for printing or for Word</source>
        <translation>ওয়েব পেজ, প্রিন্ট বা Word-এর জন্য</translation>
    </message>
    <message>
        <source>Export the codebook</source>
        <translation>কোডবুক এক্সপোর্ট করুন</translation>
    </message>
    <message>
        <source>The published version is exported, ready for a paper&apos;s appendix.</source>
        <translation>প্রকাশিত সংস্করণটি এক্সপোর্ট হয়, গবেষণাপত্রের পরিশিষ্টে দেওয়ার উপযোগী করে।</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 সংরক্ষিত হয়েছে।</translation>
    </message>
    <message>
        <source>Remove an example</source>
        <translation>একটি উদাহরণ সরান</translation>
    </message>
    <message>
        <source>The ruling on the post stays.</source>
        <translation>পোস্টের রায় বহাল থাকবে।</translation>
    </message>
    <message>
        <source>Add an example…</source>
        <translation>উদাহরণ যোগ করুন…</translation>
    </message>
    <message>
        <source>Remove one…</source>
        <translation>একটি সরান…</translation>
    </message>
    <message>
        <source>Discard the draft…</source>
        <translation>খসড়া বাদ দিন…</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>প্রকাশ</translation>
    </message>
</context>
<context>
    <name>crivo::ui::CodebookPane</name>
    <message>
        <source>Search the codebook</source>
        <translation>কোডবুকে খুঁজুন</translation>
    </message>
    <message>
        <source>Please read the codebook before you start.</source>
        <translation>শুরু করার আগে অনুগ্রহ করে কোডবুক পড়ুন।</translation>
    </message>
    <message>
        <source>The codebook has changed.</source>
        <translation>কোডবুক বদলেছে।</translation>
    </message>
    <message>
        <source>I have read it</source>
        <translation>পড়েছি</translation>
    </message>
    <message>
        <source>Codebook</source>
        <translation>কোডবুক</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ComparePage</name>
    <message>
        <source>Compare</source>
        <translation>তুলনা</translation>
    </message>
    <message>
        <source>Comparing. You can go on working.</source>
        <translation>তুলনা চলছে। আপনি কাজ চালিয়ে যেতে পারেন।</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>থামান</translation>
    </message>
    <message>
        <source>Go back to Crivo&apos;s filter</source>
        <translation>Crivo-র ফিল্টারে ফিরুন</translation>
    </message>
    <message>
        <source>Nothing has been compared yet</source>
        <translation>এখনো কিছু তুলনা করা হয়নি</translation>
    </message>
    <message>
        <source>Once some posts have gold labels, press Compare to cross-validate the usual methods on them. You get baselines for a paper, and the best model for its cost.</source>
        <translation>কিছু পোস্টে গোল্ড লেবেল হলে “তুলনা” চাপুন, তাতে প্রচলিত পদ্ধতিগুলো সেগুলোর ওপর ক্রস-ভ্যালিডেট হবে। আপনি পাবেন গবেষণাপত্রের জন্য বেসলাইন, আর খরচের বিচারে সেরা মডেল।</translation>
    </message>
    <message>
        <source>Not every method could run. The reasons are below the tables.</source>
        <translation>সব পদ্ধতি চালানো যায়নি। কারণগুলো সারণির নিচে আছে।</translation>
    </message>
    <message>
        <source>The difference in macro-F1, and its p-value after Bonferroni&apos;s correction. A star marks those below 0.05.</source>
        <translation>ম্যাক্রো-F1-এর পার্থক্য, আর বনফেরোনি সংশোধনের পরে এর p-মান। 0.05-এর কম হলে তারকাচিহ্ন থাকে।</translation>
    </message>
    <message>
        <source>%1 is the project&apos;s filter.</source>
        <translation>%1 হলো প্রকল্পের ফিল্টার।</translation>
    </message>
    <message>
        <source>Stopped. The folds that were finished are kept.</source>
        <translation>থামানো হয়েছে। শেষ হওয়া ফোল্ডগুলো রাখা আছে।</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>চালিয়ে যান</translation>
    </message>
    <message>
        <source>%1 That training has begun.</source>
        <translation>%1 সেই প্রশিক্ষণ শুরু হয়েছে।</translation>
    </message>
    <message>
        <source>Export the comparison</source>
        <translation>তুলনা এক্সপোর্ট করুন</translation>
    </message>
    <message>
        <source>Markdown (*.md);;LaTeX (*.tex);;CSV (*.csv)</source>
        <translation>Markdown (*.md);;LaTeX (*.tex);;CSV (*.csv)</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1 নামে সংরক্ষিত হয়েছে।</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>মাত্রা</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>এক্সপোর্ট…</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>তুলনা…</translation>
    </message>
    <message>
        <source>Add to the ensemble</source>
        <translation>এনসেম্বলে যোগ করুন</translation>
    </message>
    <message>
        <source>Use as the filter</source>
        <translation>ফিল্টার হিসেবে নিন</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ComparisonDialog</name>
    <message>
        <source>Compare methods</source>
        <translation>পদ্ধতির তুলনা</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>পদ্ধতি</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>প্রোটোকল</translation>
    </message>
    <message>
        <source>Pretrained parts</source>
        <translation>প্রাক্-প্রশিক্ষিত অংশ</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>শুরু</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>বাতিল</translation>
    </message>
    <message>
        <source>Methods to compare</source>
        <translation>যেসব পদ্ধতির তুলনা হবে</translation>
    </message>
    <message>
        <source>Additions</source>
        <translation>সংযোজন</translation>
    </message>
    <message>
        <source>Try each of these methods,</source>
        <translation>এই পদ্ধতিগুলোর প্রতিটি চালান,</translation>
    </message>
    <message>
        <source>alone and with each of these additions.</source>
        <translation>এককভাবে এবং এই প্রতিটি সংযোজনসহ।</translation>
    </message>
    <message>
        <source>To compare. You can edit it, and join several additions, as in lr+pairs+threshold.</source>
        <translation>যা তুলনা হবে। এটি সম্পাদনা করতে এবং একাধিক সংযোজন জুড়তে পারেন, যেমন lr+pairs+threshold।</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>অনুসন্ধান</translation>
    </message>
    <message>
        <source>A small grid</source>
        <translation>ছোট গ্রিড</translation>
    </message>
    <message>
        <source>Bayesian optimisation</source>
        <translation>বেইজীয় অপটিমাইজেশন</translation>
    </message>
    <message>
        <source> s in each fold</source>
        <translation> সে. প্রতি ফোল্ডে</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>পোস্ট</translation>
    </message>
    <message>
        <source>Label to find</source>
        <translation>যে লেবেল খুঁজবে</translation>
    </message>
    <message>
        <source>Each of them</source>
        <translation>প্রতিটি</translation>
    </message>
    <message>
        <source>Learn from</source>
        <translation>যাঁদের থেকে শিখবে</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>সবাই</translation>
    </message>
    <message>
        <source>Train on</source>
        <translation>প্রশিক্ষণের ডেটা</translation>
    </message>
    <message>
        <source>All imports</source>
        <translation>সব ইমপোর্ট</translation>
    </message>
    <message>
        <source>Test on</source>
        <translation>পরীক্ষার ডেটা</translation>
    </message>
    <message>
        <source>Let threads be split between folds</source>
        <translation>থ্রেডকে একাধিক ফোল্ডে ভাগ হতে দিন</translation>
    </message>
    <message>
        <source>Also test on posts that a model picked</source>
        <translation>মডেলের বাছা পোস্টেও পরীক্ষা করুন</translation>
    </message>
    <message>
        <source>Cross-validation</source>
        <translation>ক্রস-ভ্যালিডেশন</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>ফোল্ড</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>পুনরাবৃত্তি</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>সিড</translation>
    </message>
    <message>
        <source>Tune by</source>
        <translation>টিউনের উপায়</translation>
    </message>
    <message>
        <source>Time to tune</source>
        <translation>টিউনের সময়</translation>
    </message>
    <message>
        <source>Do not reuse earlier runs</source>
        <translation>আগের রান আবার ব্যবহার করবেন না</translation>
    </message>
    <message>
        <source>A checkpoint is a name on the Hugging Face hub, or a folder. If a chosen method needs one that is not on this machine, it is downloaded, which can take a gigabyte.</source>
        <translation>চেকপয়েন্ট হলো Hugging Face হাবের কোনো নাম, অথবা একটি ফোল্ডার। বাছাই করা পদ্ধতির দরকারি চেকপয়েন্ট এই কম্পিউটারে না থাকলে তা ডাউনলোড হয়, যা এক গিগাবাইটও হতে পারে।</translation>
    </message>
    <message>
        <source>BERT</source>
        <translation>BERT</translation>
    </message>
    <message>
        <source>Such as google-bert/bert-base-multilingual-cased</source>
        <translation>যেমন google-bert/bert-base-multilingual-cased</translation>
    </message>
    <message>
        <source>RoBERTa</source>
        <translation>RoBERTa</translation>
    </message>
    <message>
        <source>Such as FacebookAI/xlm-roberta-base</source>
        <translation>যেমন FacebookAI/xlm-roberta-base</translation>
    </message>
    <message>
        <source>Word vectors</source>
        <translation>শব্দ-ভেক্টর</translation>
    </message>
    <message>
        <source>A GloVe or fastText file. Left empty, they are trained on the posts</source>
        <translation>GloVe বা fastText ফাইল। খালি রাখলে পোস্ট থেকে প্রশিক্ষিত হবে</translation>
    </message>
    <message>
        <source>Parts of speech</source>
        <translation>পদশ্রেণি</translation>
    </message>
    <message>
        <source>From no column</source>
        <translation>কোনো কলাম থেকে নয়</translation>
    </message>
    <message>
        <source>Tagger</source>
        <translation>ট্যাগার</translation>
    </message>
    <message>
        <source>A token-classification checkpoint, in place of a column</source>
        <translation>কলামের বদলে টোকেন-শ্রেণিকরণের চেকপয়েন্ট</translation>
    </message>
    <message>
        <source>Tick at least one method.</source>
        <translation>অন্তত একটি পদ্ধতিতে টিক দিন।</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ComparisonJob</name>
    <message>
        <source>comparing methods, %1</source>
        <translation>পদ্ধতির তুলনা চলছে, %1</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ConversationOptions</name>
    <message>
        <source>Context is shown above its replies, and is never labelled or counted.</source>
        <translation>প্রসঙ্গ তার জবাবগুলোর ওপরে দেখানো হয়, কখনো লেবেল করা বা গোনা হয় না।</translation>
    </message>
    <message>
        <source>Value that marks context</source>
        <translation>যে মান প্রসঙ্গ বোঝায়</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>মান</translation>
    </message>
    <message>
        <source>Each row replies to the one before it in its thread.</source>
        <translation>প্রতিটি সারি তার থ্রেডের আগের সারির জবাব।</translation>
    </message>
    <message>
        <source>List of turns</source>
        <translation>পালার তালিকা</translation>
    </message>
    <message>
        <source>Field with a list of turns</source>
        <translation>পালার তালিকা থাকা ফিল্ড</translation>
    </message>
    <message>
        <source>Context only</source>
        <translation>শুধু প্রসঙ্গ</translation>
    </message>
    <message>
        <source>As the file marks it</source>
        <translation>ফাইলে যেমন চিহ্নিত</translation>
    </message>
    <message>
        <source>No rows</source>
        <translation>কোনো সারি নয়</translation>
    </message>
    <message>
        <source>Rows with no label</source>
        <translation>লেবেলহীন সারি</translation>
    </message>
    <message>
        <source>All but the last turn</source>
        <translation>শেষটি ছাড়া সব পালা</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>সব সারি</translation>
    </message>
    <message>
        <source>Rows where “%1” is</source>
        <translation>যেসব সারিতে “%1” হলো</translation>
    </message>
    <message>
        <source>Threads are in order</source>
        <translation>থ্রেডগুলো ক্রমে আছে</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ConversationView</name>
    <message>
        <source>Show the whole conversation</source>
        <translation>পুরো কথোপকথন দেখান</translation>
    </message>
    <message>
        <source>Earlier in the conversation</source>
        <translation>কথোপকথনের আগের অংশ</translation>
    </message>
</context>
<context>
    <name>crivo::ui::CostChart</name>
    <message>
        <source>Macro-F1 against time</source>
        <translation>ম্যাক্রো-F1 বনাম সময়</translation>
    </message>
    <message>
        <source>%1: macro-F1 %2 ± %3, in %4 processor seconds</source>
        <translation>%1: ম্যাক্রো-F1 %2 ± %3, %4 প্রসেসর-সেকেন্ডে</translation>
    </message>
    <message>
        <source>Macro-F1</source>
        <translation>ম্যাক্রো-F1</translation>
    </message>
    <message>
        <source>Processor seconds</source>
        <translation>প্রসেসর-সেকেন্ড</translation>
    </message>
    <message>
        <source>Best for their time</source>
        <translation>সময়ের বিচারে সেরা</translation>
    </message>
</context>
<context>
    <name>crivo::ui::DeepOptionsDialog</name>
    <message>
        <source>Options of the ensemble</source>
        <translation>এনসেম্বলের অপশন</translation>
    </message>
    <message>
        <source>GloVe or fastText file for the CNN</source>
        <translation>CNN-এর জন্য GloVe বা fastText ফাইল</translation>
    </message>
    <message>
        <source>Trained on the posts</source>
        <translation>পোস্ট থেকে প্রশিক্ষিত</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>ব্রাউজ…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>সংরক্ষণ</translation>
    </message>
    <message>
        <source>Restore the defaults</source>
        <translation>ডিফল্ট ফিরিয়ে আনুন</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>বাতিল</translation>
    </message>
</context>
<context>
    <name>crivo::ui::DesignForm</name>
    <message>
        <source>If every post has</source>
        <translation>প্রতিটি পোস্টে যদি থাকেন</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>ওভারল্যাপ</translation>
    </message>
    <message>
        <source>The share of the posts that more than one person reads. Agreement is measured on these.</source>
        <translation>যে অংশের পোস্ট একাধিক জন পড়েন। মতৈক্য এগুলোতেই মাপা হয়।</translation>
    </message>
    <message>
        <source>A post on which no answer has a majority goes to one more annotator. That answer counts for gold, and not for agreement.</source>
        <translation>যে পোস্টে কোনো উত্তর সংখ্যাগরিষ্ঠ নয়, তা আরেকজন অ্যানোটেটরের কাছে যায়। সেই উত্তর গোল্ডে গোনা হয়, মতৈক্যে নয়।</translation>
    </message>
    <message>
        <source>Groups to mix</source>
        <translation>যেসব গ্রুপ মেশানো হবে</translation>
    </message>
    <message>
        <source>Each post&apos;s readers come from the ticked groups as evenly as possible. People in none of them count as one more group.</source>
        <translation>প্রতিটি পোস্টের পাঠক টিক দেওয়া গ্রুপগুলো থেকে যথাসম্ভব সমানভাবে আসেন। যাঁরা কোনোটিতেই নেই তাঁদের আরেকটি গ্রুপ ধরা হয়।</translation>
    </message>
    <message>
        <source>read by</source>
        <translation>পড়বেন</translation>
    </message>
    <message>
        <source>Mix groups</source>
        <translation>গ্রুপ মেশান</translation>
    </message>
    <message>
        <source>%L1 people</source>
        <translation>%L1 জন</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>সবাই</translation>
    </message>
    <message>
        <source>Readers for each of those posts</source>
        <translation>ওই প্রতিটি পোস্টের পাঠক</translation>
    </message>
    <message>
        <source>One more reader where they disagree</source>
        <translation>মতভেদ হলে আরও একজন পাঠক</translation>
    </message>
</context>
<context>
    <name>crivo::ui::DimensionEditor</name>
    <message>
        <source>The marked words are the reasons for this answer, and help its model to learn.</source>
        <translation>চিহ্নিত শব্দগুলো এই উত্তরের কারণ, আর এর মডেলকে শিখতে সাহায্য করে।</translation>
    </message>
    <message>
        <source>No longer asked. Its answers are kept and exported.</source>
        <translation>আর জিজ্ঞাসা করা হয় না। এর উত্তরগুলো রাখা হয় এবং এক্সপোর্ট হয়।</translation>
    </message>
    <message>
        <source>The question that annotators answer</source>
        <translation>অ্যানোটেটররা যে প্রশ্নের উত্তর দেন</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>নাম</translation>
    </message>
    <message>
        <source>Guideline</source>
        <translation>নির্দেশিকা</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>জিজ্ঞাসা</translation>
    </message>
    <message>
        <source>Explains</source>
        <translation>যা ব্যাখ্যা করে</translation>
    </message>
    <message>
        <source>Edit it in the codebook.</source>
        <translation>কোডবুকে সম্পাদনা করুন।</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>কিছু না</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 হলো %2</translation>
    </message>
    <message>
        <source> or </source>
        <translation> বা </translation>
    </message>
    <message>
        <source>Always</source>
        <translation>সবসময়</translation>
    </message>
    <message>
        <source>When %1</source>
        <translation>যখন %1</translation>
    </message>
    <message>
        <source>, and </source>
        <translation>, এবং </translation>
    </message>
    <message>
        <source>When %1 is %2</source>
        <translation>যখন %1 হলো %2</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>ধরন</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>নিষ্ক্রিয়</translation>
    </message>
    <message>
        <source>Annotators answer in their own words.</source>
        <translation>অ্যানোটেটররা নিজের ভাষায় উত্তর দেন।</translation>
    </message>
</context>
<context>
    <name>crivo::ui::EncoderBar</name>
    <message>
        <source>Download…</source>
        <translation>ডাউনলোড…</translation>
    </message>
    <message>
        <source>Go on embedding</source>
        <translation>এমবেডিং চালিয়ে যান</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>বাছুন…</translation>
    </message>
    <message>
        <source>Try a text…</source>
        <translation>লেখা পরখ করুন…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>বাতিল</translation>
    </message>
    <message>
        <source>The trainer&apos;s progress</source>
        <translation>ট্রেনারের অগ্রগতি</translation>
    </message>
    <message>
        <source>No pretrained encoder</source>
        <translation>প্রাক্-প্রশিক্ষিত এনকোডার নেই</translation>
    </message>
    <message>
        <source>An encoder knows what words mean before your first label, so the models need far fewer labels. Without one, the ensemble learns from the project&apos;s own words.</source>
        <translation>আপনার প্রথম লেবেলের আগেই এনকোডার শব্দের মানে জানে, তাই মডেলের অনেক কম লেবেল লাগে। এনকোডার না থাকলে এনসেম্বল প্রকল্পের নিজস্ব শব্দ থেকে শেখে।</translation>
    </message>
    <message>
        <source>The project&apos;s encoder is not on this machine. Training needs it, and labelling does not.</source>
        <translation>প্রকল্পের এনকোডার এই কম্পিউটারে নেই। প্রশিক্ষণে এটি লাগে, লেবেল করতে লাগে না।</translation>
    </message>
    <message>
        <source>Encoder · %L1 of %L2 posts embedded</source>
        <translation>এনকোডার · %L2টির মধ্যে %L1টি পোস্ট এমবেড হয়েছে</translation>
    </message>
    <message>
        <source>Choose an encoder</source>
        <translation>এনকোডার বাছুন</translation>
    </message>
    <message>
        <source>It must be of the BERT, DistilBERT, RoBERTa, XLM-R, CamemBERT, MPNet or ModernBERT family.</source>
        <translation>এটি BERT, DistilBERT, RoBERTa, XLM-R, CamemBERT, MPNet বা ModernBERT পরিবারের হতে হবে।</translation>
    </message>
    <message>
        <source>A model on huggingface.co</source>
        <translation>huggingface.co-র একটি মডেল</translation>
    </message>
    <message>
        <source>A folder on this machine</source>
        <translation>এই কম্পিউটারের একটি ফোল্ডার</translation>
    </message>
    <message>
        <source>No encoder</source>
        <translation>এনকোডার ছাড়া</translation>
    </message>
    <message>
        <source>The model&apos;s name</source>
        <translation>মডেলের নাম</translation>
    </message>
    <message>
        <source>Change the encoder?</source>
        <translation>এনকোডার বদলাবেন?</translation>
    </message>
    <message>
        <source>The posts will be embedded again, and any tuning is dropped. Labels, certificates and the models&apos; history stay as they are.</source>
        <translation>পোস্টগুলো আবার এমবেড হবে, আর টিউন করা থাকলে তা বাদ যাবে। লেবেল, প্রত্যয়ন ও মডেলের ইতিহাস যেমন আছে তেমনই থাকবে।</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>বদলান</translation>
    </message>
    <message>
        <source>Changing the encoder</source>
        <translation>এনকোডার বদলানো হচ্ছে</translation>
    </message>
    <message>
        <source>Try a text</source>
        <translation>লেখা পরখ করুন</translation>
    </message>
    <message>
        <source>See what the encoder says of a text before it has any of your labels.</source>
        <translation>আপনার কোনো লেবেল পাওয়ার আগে এনকোডার একটি লেখা সম্পর্কে কী বলে দেখুন।</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Asking for the size of the download</source>
        <translation>ডাউনলোডের আকার জানা হচ্ছে</translation>
    </message>
    <message>
        <source>Download the encoder</source>
        <translation>এনকোডার ডাউনলোড করুন</translation>
    </message>
    <message>
        <source>%1 is a download of %2. No post leaves this machine.</source>
        <translation>%1 ডাউনলোডের আকার %2। কোনো পোস্ট এই কম্পিউটারের বাইরে যাবে না।</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>ডাউনলোড</translation>
    </message>
    <message>
        <source>Start from Crivo&apos;s model of abuse</source>
        <translation>Crivo-র অপমান চেনার মডেল থেকে শুরু করুন</translation>
    </message>
</context>
<context>
    <name>crivo::ui::EnsemblePage</name>
    <message>
        <source>Ensemble</source>
        <translation>এনসেম্বল</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>প্রশিক্ষণ দিন</translation>
    </message>
    <message>
        <source>Use this model</source>
        <translation>এই মডেল চালু করুন</translation>
    </message>
    <message>
        <source>Use the filter alone</source>
        <translation>শুধু ফিল্টার চালান</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>অপশন…</translation>
    </message>
    <message>
        <source>No deep model yet</source>
        <translation>এখনো কোনো ডিপ মডেল নেই</translation>
    </message>
    <message>
        <source>Train one once you have a few hundred labels. It takes some minutes, and you can go on labelling meanwhile.</source>
        <translation>কয়েকশো লেবেল হলে একটিকে প্রশিক্ষণ দিন। কয়েক মিনিট লাগে, ততক্ষণ আপনি লেবেল করে যেতে পারেন।</translation>
    </message>
    <message>
        <source>Members compared, by macro-F1</source>
        <translation>ম্যাক্রো-F1 অনুযায়ী সদস্যদের তুলনা</translation>
    </message>
    <message>
        <source>What the ensemble confuses</source>
        <translation>এনসেম্বল যা গুলিয়ে ফেলে</translation>
    </message>
    <message>
        <source>Click a cell to see its posts.</source>
        <translation>কোনো ঘরের পোস্ট দেখতে তাতে ক্লিক করুন।</translation>
    </message>
    <message>
        <source>Model %L1 · %2 · %L3 labels</source>
        <translation>মডেল %L1 · %2 · %L3টি লেবেল</translation>
    </message>
    <message>
        <source>%1 · in use</source>
        <translation>%1 · চালু</translation>
    </message>
    <message>
        <source>This model is damaged, and the suggestions do without it. Train again.</source>
        <translation>এই মডেলটি ক্ষতিগ্রস্ত, তাই এটি ছাড়াই পরামর্শ দেওয়া হচ্ছে। আবার প্রশিক্ষণ দিন।</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>সদস্য</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>ওজন</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>একসঙ্গে</translation>
    </message>
    <message>
        <source>Pseudo-labels</source>
        <translation>ছদ্ম-লেবেল</translation>
    </message>
    <message>
        <source>Labels only</source>
        <translation>শুধু লেবেল</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>রাউন্ড %L1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>নেই</translation>
    </message>
    <message>
        <source>Gold ↓  Predicted →</source>
        <translation>গোল্ড ↓  পূর্বানুমান →</translation>
    </message>
    <message>
        <source>Posts whose gold is “%1”, and for which the ensemble predicted “%2”.</source>
        <translation>যেসব পোস্টের গোল্ড “%1”, আর এনসেম্বলের পূর্বানুমান “%2”।</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>মাত্রা</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>মডেল</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ExportPage</name>
    <message>
        <source>Export</source>
        <translation>এক্সপোর্ট</translation>
    </message>
    <message>
        <source>Estimates, the report and the models follow it too.</source>
        <translation>প্রাক্কলন, প্রতিবেদন ও মডেলও এই নিয়ম মানে।</translation>
    </message>
    <message>
        <source>What</source>
        <translation>কী</translation>
    </message>
    <message>
        <source>JSON Lines, for training</source>
        <translation>JSON Lines, প্রশিক্ষণের জন্য</translation>
    </message>
    <message>
        <source>Parquet, for large corpora</source>
        <translation>Parquet, বড় কর্পাসের জন্য</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel ওয়ার্কবুক</translation>
    </message>
    <message>
        <source>File to write</source>
        <translation>যে ফাইলে লেখা হবে</translation>
    </message>
    <message>
        <source>For authors, mentions and annotators. Links, e-mail addresses and the source&apos;s other columns are left out. A post can still be found by its words or id.</source>
        <translation>লেখক, মেনশন ও অ্যানোটেটরদের জন্য। লিংক, ই-মেইল ঠিকানা ও উৎসের অন্য কলাম বাদ যায়। তবু শব্দ বা আইডি দিয়ে পোস্ট খুঁজে বের করা সম্ভব।</translation>
    </message>
    <message>
        <source>Many platforms forbid passing on the text of posts.</source>
        <translation>অনেক প্ল্যাটফর্ম পোস্টের লেখা অন্যকে দেওয়া নিষেধ করে।</translation>
    </message>
    <message>
        <source>Into files for training, validation and test. Threads and duplicates stay together.</source>
        <translation>প্রশিক্ষণ, ভ্যালিডেশন ও পরীক্ষার আলাদা ফাইলে। থ্রেড ও ডুপ্লিকেট একসঙ্গে থাকে।</translation>
    </message>
    <message>
        <source>% to validate</source>
        <translation>% ভ্যালিডেশনে</translation>
    </message>
    <message>
        <source>Share for validation</source>
        <translation>ভ্যালিডেশনের হার</translation>
    </message>
    <message>
        <source>% to test</source>
        <translation>% পরীক্ষায়</translation>
    </message>
    <message>
        <source>Share for testing</source>
        <translation>পরীক্ষার হার</translation>
    </message>
    <message>
        <source>Choose a file of posts</source>
        <translation>পোস্টের ফাইল বাছুন</translation>
    </message>
    <message>
        <source>Run the model</source>
        <translation>মডেল চালান</translation>
    </message>
    <message>
        <source>Which column holds the posts&apos; text?</source>
        <translation>পোস্টের লেখা কোন কলামে আছে?</translation>
    </message>
    <message>
        <source>Save the predictions</source>
        <translation>পূর্বানুমান সংরক্ষণ</translation>
    </message>
    <message>
        <source>Predicting</source>
        <translation>পূর্বানুমান হচ্ছে</translation>
    </message>
    <message>
        <source>How</source>
        <translation>কীভাবে</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>বাছুন…</translation>
    </message>
    <message>
        <source>Where the gold labels come from</source>
        <translation>গোল্ড লেবেল কোথা থেকে আসে</translation>
    </message>
    <message>
        <source>When votes differ</source>
        <translation>ভোটে অমিল হলে</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>যেখানে এক্সপোর্ট হবে</translation>
    </message>
    <message>
        <source>The project has imported %1, and an export may not hold all that it does.</source>
        <translation>প্রকল্পে %1 ইমপোর্ট করা হয়েছে, আর তাতে যা আছে তার সব এক্সপোর্টে না-ও থাকতে পারে।</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>ফাইলটি প্রতিস্থাপন করবেন?</translation>
    </message>
    <message>
        <source>This already exists:
%1</source>
        <translation>এটি আগে থেকেই আছে:
%1</translation>
    </message>
    <message>
        <source>Run the model over a file…</source>
        <translation>ফাইলে মডেল চালান…</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>Otherwise CSV puts an apostrophe before cells that a spreadsheet would run. For training a model, use this or another format.</source>
        <translation>নইলে স্প্রেডশিট যেসব ঘর চালাত, CSV সেগুলোর আগে ঊর্ধ্বকমা বসায়। মডেল প্রশিক্ষণের জন্য এটি বা অন্য ফরম্যাট ব্যবহার করুন।</translation>
    </message>
    <message>
        <source>Tables (%1)</source>
        <translation>টেবিল (%1)</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>প্রতিস্থাপন</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>এক্সপোর্ট হচ্ছে</translation>
    </message>
    <message>
        <source>Saved in %1</source>
        <translation>%1-এ সংরক্ষিত হয়েছে</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 সংরক্ষিত হয়েছে</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>ফরম্যাট</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>মাত্রা</translation>
    </message>
    <message>
        <source>Leave every cell exactly as it is</source>
        <translation>প্রতিটি ঘর হুবহু যেমন আছে রাখুন</translation>
    </message>
    <message>
        <source>Replace names with pseudonyms</source>
        <translation>নামের বদলে ছদ্মনাম দিন</translation>
    </message>
    <message>
        <source>Leave out the text, and give ids only</source>
        <translation>লেখা বাদ দিয়ে শুধু আইডি দিন</translation>
    </message>
    <message>
        <source>Add machine labels, marked as such</source>
        <translation>চিহ্নিত করে মেশিন লেবেল যোগ করুন</translation>
    </message>
    <message>
        <source>Add each label&apos;s share of the votes</source>
        <translation>প্রতিটি লেবেলের ভোটের হার যোগ করুন</translation>
    </message>
    <message>
        <source>Add tokens and BIO tags for the spans</source>
        <translation>স্প্যানের টোকেন ও BIO ট্যাগ যোগ করুন</translation>
    </message>
    <message>
        <source>Split, holding out</source>
        <translation>ভাগ করে আলাদা রাখুন</translation>
    </message>
    <message>
        <source>Gold rule</source>
        <translation>গোল্ডের নিয়ম</translation>
    </message>
</context>
<context>
    <name>crivo::ui::FeedbackCard</name>
    <message>
        <source>Continue</source>
        <translation>এগিয়ে যান</translation>
    </message>
</context>
<context>
    <name>crivo::ui::FileStep</name>
    <message>
        <source>Keep as is</source>
        <translation>যেমন আছে</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>টেক্সট</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>আইডি</translation>
    </message>
    <message>
        <source>Reply to</source>
        <translation>যার জবাব</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>থ্রেড</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>শিরোনাম</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>লেখক</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>তারিখ</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>অ্যানোটেটর</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>লেবেল</translation>
    </message>
    <message>
        <source>0/1 for a label</source>
        <translation>একটি লেবেলের 0/1</translation>
    </message>
    <message>
        <source>Turn number</source>
        <translation>পালার নম্বর</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>প্রসঙ্গ</translation>
    </message>
    <message>
        <source>Spans</source>
        <translation>স্প্যান</translation>
    </message>
    <message>
        <source>Free text</source>
        <translation>মুক্ত লেখা</translation>
    </message>
    <message>
        <source>Drop a file here, or choose one</source>
        <translation>এখানে একটি ফাইল ছাড়ুন, বা বেছে নিন</translation>
    </message>
    <message>
        <source>File of posts</source>
        <translation>পোস্টের ফাইল</translation>
    </message>
    <message>
        <source>Prefix for ids</source>
        <translation>আইডির প্রিফিক্স</translation>
    </message>
    <message>
        <source>Keeps apart sources whose ids clash.</source>
        <translation>যেসব উৎসের আইডি মিলে যায় সেগুলোকে আলাদা রাখে।</translation>
    </message>
    <message>
        <source>Check that each column has the right role. Only the text is needed.</source>
        <translation>প্রতিটি কলামের ভূমিকা ঠিক আছে কি না দেখুন। শুধু টেক্সটই আবশ্যক।</translation>
    </message>
    <message>
        <source>The column “%1” seems to hold spans.</source>
        <translation>“%1” কলামে স্প্যান আছে বলে মনে হচ্ছে।</translation>
    </message>
    <message>
        <source>There is no such column</source>
        <translation>এমন কোনো কলাম নেই</translation>
    </message>
    <message>
        <source>The corpus to borrow</source>
        <translation>যে কর্পাস ধার করবেন</translation>
    </message>
    <message>
        <source>Your posts</source>
        <translation>আপনার পোস্ট</translation>
    </message>
    <message>
        <source>Check which column has the text, and which the labels.</source>
        <translation>কোন কলামে টেক্সট আর কোনটিতে লেবেল আছে তা দেখে নিন।</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>বাছুন…</translation>
    </message>
    <message>
        <source>0/1 columns</source>
        <translation>0/1 কলাম</translation>
    </message>
    <message>
        <source>Choose files of posts</source>
        <translation>পোস্টের ফাইল বাছুন</translation>
    </message>
    <message>
        <source>Which column has the posts? Choose “Text” above it.</source>
        <translation>কোন কলামে পোস্ট আছে? তার ওপরে “টেক্সট” বাছুন।</translation>
    </message>
    <message>
        <source>The column “%1” seems to hold labels.</source>
        <translation>“%1” কলামে লেবেল আছে বলে মনে হচ্ছে।</translation>
    </message>
    <message>
        <source>Use them</source>
        <translation>ব্যবহার করুন</translation>
    </message>
    <message>
        <source>Import them too</source>
        <translation>এগুলোও ইমপোর্ট করুন</translation>
    </message>
    <message>
        <source>Columns that hold only 0 and 1: %1. Each may stand for a label.</source>
        <translation>যেসব কলামে শুধু 0 ও 1 আছে: %1। প্রতিটি একটি লেবেল বোঝাতে পারে।</translation>
    </message>
    <message>
        <source>Which column has the labels? Choose “Labels” above it.</source>
        <translation>কোন কলামে লেবেল আছে? তার ওপরে “লেবেল” বাছুন।</translation>
    </message>
    <message>
        <source>Ignore these ids</source>
        <translation>এই আইডিগুলো উপেক্ষা করুন</translation>
    </message>
    <message>
        <source>Keep these ids</source>
        <translation>এই আইডিগুলো রাখুন</translation>
    </message>
    <message>
        <source>Choose a file of posts</source>
        <translation>পোস্টের ফাইল বাছুন</translation>
    </message>
    <message>
        <source>Files of posts (%1);;All files (*)</source>
        <translation>পোস্টের ফাইল (%1);;সব ফাইল (*)</translation>
    </message>
</context>
<context>
    <name>crivo::ui::FilterBar</name>
    <message>
        <source>Search for words, an &quot;exact phrase&quot;, an author or an id</source>
        <translation>শব্দ, &quot;হুবহু বাক্যাংশ&quot;, লেখক বা আইডি খুঁজুন</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>খুঁজুন</translation>
    </message>
    <message>
        <source>Answers that you later give to posts seen like this no longer count as blind, and are left out of agreement.</source>
        <translation>এভাবে দেখা পোস্টে পরে আপনি যে উত্তর দেবেন তা আর ব্লাইন্ড বলে গণ্য হবে না, এবং মতৈক্যের হিসাব থেকে বাদ যাবে।</translation>
    </message>
    <message>
        <source>Any state</source>
        <translation>সব অবস্থা</translation>
    </message>
    <message>
        <source>Not labelled</source>
        <translation>লেবেলহীন</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>লেবেল করা</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>এড়ানো</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>অস্পষ্ট</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>উত্তর মোছা</translation>
    </message>
    <message>
        <source>With a note</source>
        <translation>নোটসহ</translation>
    </message>
    <message>
        <source>Any score</source>
        <translation>সব স্কোর</translation>
    </message>
    <message>
        <source>75% or more</source>
        <translation>75% বা বেশি</translation>
    </message>
    <message>
        <source>50% or more</source>
        <translation>50% বা বেশি</translation>
    </message>
    <message>
        <source>25% to 75%</source>
        <translation>25% থেকে 75%</translation>
    </message>
    <message>
        <source>Up to 25%</source>
        <translation>25% পর্যন্ত</translation>
    </message>
    <message>
        <source>As imported</source>
        <translation>ইমপোর্টের ক্রমে</translation>
    </message>
    <message>
        <source>Highest score first</source>
        <translation>বেশি স্কোর আগে</translation>
    </message>
    <message>
        <source>Lowest score first</source>
        <translation>কম স্কোর আগে</translation>
    </message>
    <message>
        <source>Show scores and everyone&apos;s answers</source>
        <translation>স্কোর ও সবার উত্তর দেখান</translation>
    </message>
    <message>
        <source>Show scores</source>
        <translation>স্কোর দেখান</translation>
    </message>
    <message>
        <source>Any label</source>
        <translation>সব লেবেল</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>যে কেউ</translation>
    </message>
    <message>
        <source>State</source>
        <translation>অবস্থা</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>লেবেল</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>অ্যানোটেটর</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>স্কোর</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>ক্রম</translation>
    </message>
</context>
<context>
    <name>crivo::ui::FreeTextField</name>
    <message>
        <source>Ctrl+Enter saves, and Esc leaves this field</source>
        <translation>সংরক্ষণ করতে Ctrl+Enter, এই ঘর ছাড়তে Esc</translation>
    </message>
</context>
<context>
    <name>crivo::ui::HeadStartPage</name>
    <message>
        <source>Head start</source>
        <translation>আগাম শুরু</translation>
    </message>
    <message>
        <source>What helps</source>
        <translation>যা কাজে লাগে</translation>
    </message>
    <message>
        <source>Borrowed corpora</source>
        <translation>ধার করা কর্পাস</translation>
    </message>
    <message>
        <source>Borrow a corpus…</source>
        <translation>কর্পাস ধার করুন…</translation>
    </message>
    <message>
        <source>Synonyms come from word vectors.</source>
        <translation>সমার্থক শব্দ আসে শব্দ-ভেক্টর থেকে।</translation>
    </message>
    <message>
        <source>Synonyms come from %1.</source>
        <translation>সমার্থক শব্দ আসে %1 থেকে।</translation>
    </message>
    <message>
        <source>Thesaurus…</source>
        <translation>সমার্থকোষ…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>সরান</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>কর্পাস</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>পোস্ট</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>ওজন</translation>
    </message>
    <message>
        <source>In-domain</source>
        <translation>নিজ ডোমেইন</translation>
    </message>
    <message>
        <source>Cross-domain</source>
        <translation>ভিন্ন ডোমেইন</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>%1 থেকে</translation>
    </message>
    <message>
        <source>The encoder will learn from the borrowed corpora. That takes some minutes, and you can go on labelling. The result is kept only if it predicts your own labels no worse.</source>
        <translation>এনকোডার ধার করা কর্পাস থেকে শিখবে। এতে কয়েক মিনিট লাগে, আপনি লেবেল করা চালিয়ে যেতে পারেন। আপনার নিজের লেবেলের পূর্বানুমান খারাপ না হলে তবেই ফলটি রাখা হয়।</translation>
    </message>
    <message>
        <source>Extra training data to try</source>
        <translation>যে বাড়তি প্রশিক্ষণ ডেটা পরখ করা হবে</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>বাতিল</translation>
    </message>
    <message>
        <source>The first few hundred labels cost the most. With a labelled file or another project, the model starts from what others have already labelled.

Borrowed posts are used only for training. They never reach the queue, agreement, prevalence or gold.</source>
        <translation>প্রথম কয়েক শ লেবেলেই খরচ সবচেয়ে বেশি। লেবেল করা ফাইল বা অন্য প্রকল্প থাকলে মডেল অন্যদের লেবেল করা কাজ থেকে শুরু করে।

ধার করা পোস্ট শুধু প্রশিক্ষণে লাগে। সেগুলো কখনো কিউ, মতৈক্য, ব্যাপকতা বা গোল্ডে যায় না।</translation>
    </message>
    <message>
        <source>Macro-F1 of a model that learns from the corpus alone: in-domain on its own held-out posts, and cross-domain on your labels.</source>
        <translation>শুধু এই কর্পাস থেকে শেখা মডেলের ম্যাক্রো-F1: নিজ ডোমেইনে কর্পাসেরই আলাদা রাখা পোস্টে, আর ভিন্ন ডোমেইনে আপনার লেবেলে।</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Aid</source>
        <translation>সহায়ক</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>উদাহরণ</translation>
    </message>
    <message>
        <source>F1 without</source>
        <translation>এটি ছাড়া F1</translation>
    </message>
    <message>
        <source>F1 with</source>
        <translation>এটিসহ F1</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>সিদ্ধান্ত</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>মাপা হচ্ছে…</translation>
    </message>
    <message>
        <source>Counting the labels</source>
        <translation>লেবেল গোনা হচ্ছে</translation>
    </message>
    <message>
        <source>Tune the encoder</source>
        <translation>এনকোডার টিউন করুন</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>টিউন করুন</translation>
    </message>
    <message>
        <source>How much should “%1” count? The usual weight is 1.</source>
        <translation>“%1” কতটা গুরুত্ব পাবে? স্বাভাবিক ওজন 1।</translation>
    </message>
    <message>
        <source>Remove the corpus?</source>
        <translation>কর্পাসটি সরাবেন?</translation>
    </message>
    <message>
        <source>The models will no longer learn from “%1”.</source>
        <translation>মডেলগুলো আর “%1” থেকে শিখবে না।</translation>
    </message>
    <message>
        <source>Choose a thesaurus</source>
        <translation>সমার্থকোষ বাছুন</translation>
    </message>
    <message>
        <source>Thesauri (*.dat *.txt *.csv *.tsv)</source>
        <translation>সমার্থকোষ (*.dat *.txt *.csv *.tsv)</translation>
    </message>
    <message>
        <source>Reading the thesaurus</source>
        <translation>সমার্থকোষ পড়া হচ্ছে</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>মাত্রা</translation>
    </message>
    <message>
        <source>Tune the encoder…</source>
        <translation>এনকোডার টিউন করুন…</translation>
    </message>
    <message>
        <source>Weight…</source>
        <translation>ওজন…</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ImportWizard</name>
    <message>
        <source>Import</source>
        <translation>ইমপোর্ট</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>নতুন প্রকল্প</translation>
    </message>
    <message>
        <source>Create the project</source>
        <translation>প্রকল্প তৈরি করুন</translation>
    </message>
    <message>
        <source>Dry run</source>
        <translation>মহড়া</translation>
    </message>
    <message>
        <source>Shows what would be imported, and changes nothing.</source>
        <translation>কী ইমপোর্ট হতো তা দেখায়, কিছুই বদলায় না।</translation>
    </message>
    <message>
        <source>Reading the labels</source>
        <translation>লেবেল পড়া হচ্ছে</translation>
    </message>
    <message>
        <source>The first posts</source>
        <translation>প্রথম পোস্টগুলো</translation>
    </message>
    <message>
        <source>Nothing was changed. The first posts:</source>
        <translation>কিছুই বদলানো হয়নি। প্রথম পোস্টগুলো:</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>ইমপোর্ট হচ্ছে</translation>
    </message>
</context>
<context>
    <name>crivo::ui::IntervalBar</name>
    <message>
        <source>%1, with an interval from %2 to %3</source>
        <translation>%1, ব্যবধান %2 থেকে %3</translation>
    </message>
</context>
<context>
    <name>crivo::ui::JoinDialog</name>
    <message>
        <source>Your name, as the team knows it</source>
        <translation>দল আপনাকে যে নামে চেনে</translation>
    </message>
    <message>
        <source>Join a team</source>
        <translation>দলে যোগ দিন</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>আপনার নাম</translation>
    </message>
    <message>
        <source>Your copy</source>
        <translation>আপনার কপি</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>যোগ দিন</translation>
    </message>
    <message>
        <source>You get your own copy of the project. It works offline, and syncs with the others.</source>
        <translation>আপনি প্রকল্পের নিজস্ব কপি পাবেন। এটি অফলাইনে চলে, আর অন্যগুলোর সঙ্গে সিঙ্ক হয়।</translation>
    </message>
    <message>
        <source>The folder, server or bundle that your lead named</source>
        <translation>দলপ্রধান যে ফোল্ডার, সার্ভার বা বান্ডলের কথা বলেছেন</translation>
    </message>
    <message>
        <source>Keep your copy on this computer, outside the shared folder</source>
        <translation>আপনার কপি এই কম্পিউটারে, শেয়ার করা ফোল্ডারের বাইরে রাখুন</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>বাছুন…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>বাতিল</translation>
    </message>
    <message>
        <source>Fetching the project</source>
        <translation>প্রকল্প আনা হচ্ছে</translation>
    </message>
    <message>
        <source>team</source>
        <translation>দল</translation>
    </message>
    <message>
        <source>Keep your copy as</source>
        <translation>আপনার কপি যে নামে রাখবেন</translation>
    </message>
    <message>
        <source>Crivo projects (*.crivo)</source>
        <translation>Crivo প্রকল্প (*.crivo)</translation>
    </message>
</context>
<context>
    <name>crivo::ui::LabelPage</name>
    <message>
        <source>Label</source>
        <translation>লেবেল</translation>
    </message>
    <message>
        <source>The queue&apos;s goal</source>
        <translation>কিউয়ের লক্ষ্য</translation>
    </message>
    <message>
        <source>Import posts…</source>
        <translation>পোস্ট ইমপোর্ট…</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>লক্ষ্য</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>নোট</translation>
    </message>
    <message>
        <source>Start labelling</source>
        <translation>লেবেল করা শুরু করুন</translation>
    </message>
    <message>
        <source>These posts may hold abuse, slurs and threats</source>
        <translation>এই পোস্টগুলোতে অপমান, গালি ও হুমকি থাকতে পারে</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>সংরক্ষিত হয়নি।</translation>
    </message>
    <message>
        <source>No post yet</source>
        <translation>এখনো কোনো পোস্ট নেই</translation>
    </message>
    <message>
        <source>The next post appears as soon as the project can be saved.</source>
        <translation>প্রকল্প সংরক্ষণ করা গেলেই পরের পোস্ট দেখা যাবে।</translation>
    </message>
    <message>
        <source>Add a note (%1)</source>
        <translation>নোট যোগ করুন (%1)</translation>
    </message>
    <message>
        <source>You may skip any post and stop at any time, and you do not have to give a reason. The Care tab can cover posts, mask slurs, set a daily limit and skip posts about a group. F12 hides everything at once.</source>
        <translation>আপনি যেকোনো পোস্ট এড়াতে ও যেকোনো সময় থামতে পারেন, কারণ বলতে হবে না। যত্ন ট্যাবে পোস্ট ঢাকা, গালি আড়াল করা, দৈনিক সীমা দেওয়া এবং কোনো গোষ্ঠী নিয়ে পোস্ট এড়ানো যায়। F12 সঙ্গে সঙ্গে সব লুকিয়ে ফেলে।</translation>
    </message>
    <message>
        <source>New feedback: %1</source>
        <translation>নতুন মতামত: %1</translation>
    </message>
    <message>
        <source>The post is covered</source>
        <translation>পোস্টটি ঢাকা আছে</translation>
    </message>
    <message>
        <source>Press Space to read it, or skip it unread.</source>
        <translation>পড়তে Space চাপুন, অথবা না পড়েই এড়িয়ে যান।</translation>
    </message>
    <message>
        <source>That is your limit for today</source>
        <translation>আপনার আজকের সীমা পূর্ণ হয়েছে</translation>
    </message>
    <message>
        <source>Everything is saved. You can change the limit on the Care tab.</source>
        <translation>সব কিছু সংরক্ষিত আছে। যত্ন ট্যাবে সীমা বদলাতে পারেন।</translation>
    </message>
    <message>
        <source>No posts yet</source>
        <translation>এখনো কোনো পোস্ট নেই</translation>
    </message>
    <message>
        <source>Import a file of posts, and the first one will appear here.</source>
        <translation>পোস্টের একটি ফাইল ইমপোর্ট করুন, প্রথম পোস্টটি এখানে দেখা যাবে।</translation>
    </message>
    <message>
        <source>Your queue is empty</source>
        <translation>আপনার কিউ খালি</translation>
    </message>
    <message>
        <source>Every post is labelled or with someone else. Press ← to look back over your own, or find those that you skipped on the Posts page.</source>
        <translation>সব পোস্ট হয় লেবেল করা, নয় অন্য কারও কাছে। নিজের পোস্টগুলো ফিরে দেখতে ← চাপুন, অথবা এড়ানো পোস্টগুলো পোস্ট পাতায় খুঁজুন।</translation>
    </message>
    <message>
        <source>%1 · Esc returns</source>
        <translation>%1 · ফিরতে Esc</translation>
    </message>
    <message>
        <source>Go on with other posts</source>
        <translation>অন্য পোস্ট নিয়ে এগোন</translation>
    </message>
    <message>
        <source>Do not show this to anyone else on this computer</source>
        <translation>এই কম্পিউটারে আর কাউকে এটি দেখাবেন না</translation>
    </message>
</context>
<context>
    <name>crivo::ui::LabelsEditor</name>
    <message>
        <source>Label</source>
        <translation>লেবেল</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>কী</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>নিষ্ক্রিয়</translation>
    </message>
    <message>
        <source>Guideline</source>
        <translation>নির্দেশিকা</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>উদ্দিষ্ট</translation>
    </message>
    <message>
        <source>The model looks for posts with this label, which is usually a rare one.</source>
        <translation>মডেল এই লেবেলের পোস্ট খোঁজে, যা সাধারণত বিরল।</translation>
    </message>
    <message>
        <source>No longer offered. Answers that have it keep it.</source>
        <translation>আর বাছা যায় না। যেসব উত্তরে এটি আছে সেগুলোতে থেকে যায়।</translation>
    </message>
    <message>
        <source>Add a label</source>
        <translation>লেবেল যোগ করুন</translation>
    </message>
    <message>
        <source>Remove the label</source>
        <translation>লেবেলটি সরান</translation>
    </message>
    <message>
        <source>Move the label up</source>
        <translation>লেবেলটি ওপরে নিন</translation>
    </message>
    <message>
        <source>Move the label down</source>
        <translation>লেবেলটি নিচে নিন</translation>
    </message>
    <message>
        <source>Merge into…</source>
        <translation>একীভূত করুন…</translation>
    </message>
    <message>
        <source>Double-click a cell to edit it.</source>
        <translation>কোনো ঘর সম্পাদনা করতে ডাবল-ক্লিক করুন।</translation>
    </message>
    <message>
        <source>Its name, as it will appear in exports:</source>
        <translation>এর নাম, এক্সপোর্টে যেভাবে দেখাবে:</translation>
    </message>
    <message>
        <source>Answers with “%1” will count for:</source>
        <translation>“%1” থাকা উত্তরগুলো যে লেবেলে গণ্য হবে:</translation>
    </message>
    <message>
        <source>Merge two labels</source>
        <translation>দুটি লেবেল একীভূত করুন</translation>
    </message>
</context>
<context>
    <name>crivo::ui::LabelsStep</name>
    <message>
        <source>The labels in the file</source>
        <translation>ফাইলের লেবেল</translation>
    </message>
    <message>
        <source>Say what each of the file&apos;s values stands for in the scheme.</source>
        <translation>ফাইলের প্রতিটি মান স্কিমে কী বোঝায় তা জানান।</translation>
    </message>
    <message>
        <source>what the file&apos;s format says</source>
        <translation>ফাইলের ফরম্যাট যা বলে</translation>
    </message>
    <message>
        <source>code points, as in Python</source>
        <translation>কোড পয়েন্ট, Python-এর মতো</translation>
    </message>
    <message>
        <source>UTF-16 units, as in JavaScript</source>
        <translation>UTF-16 একক, JavaScript-এর মতো</translation>
    </message>
    <message>
        <source>UTF-8 bytes</source>
        <translation>UTF-8 বাইট</translation>
    </message>
    <message>
        <source>graphemes</source>
        <translation>গ্রাফিম</translation>
    </message>
    <message>
        <source>Tick this only if every post had the same chance of being labelled. Prevalence and model scores then use these labels. A balanced set, or one found by keywords, is not a random sample.</source>
        <translation>প্রতিটি পোস্টের লেবেল হওয়ার সম্ভাবনা সমান থাকলে তবেই টিক দিন। তখন ব্যাপকতা ও মডেলের স্কোরে এই লেবেলগুলো ব্যবহৃত হবে। ভারসাম্য করা বা কীওয়ার্ড দিয়ে খোঁজা সেট দৈব নমুনা নয়।</translation>
    </message>
    <message>
        <source>“%1” stands for different labels in two columns. Import them one at a time.</source>
        <translation>“%1” দুটি কলামে ভিন্ন লেবেল বোঝায়। কলামগুলো একটি একটি করে ইমপোর্ট করুন।</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>মাত্রা</translation>
    </message>
    <message>
        <source>Nothing: leave out</source>
        <translation>কিছু না: বাদ দিন</translation>
    </message>
    <message>
        <source>as the file says</source>
        <translation>ফাইলে যেমন আছে</translation>
    </message>
    <message>
        <source>the file&apos;s name</source>
        <translation>ফাইলের নাম</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>বাছুন…</translation>
    </message>
    <message>
        <source>“%1” is</source>
        <translation>“%1” মানে</translation>
    </message>
    <message>
        <source>A span with no label is</source>
        <translation>লেবেলহীন স্প্যান হলো</translation>
    </message>
    <message>
        <source>Given by</source>
        <translation>দিয়েছেন</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>উত্তর</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>উত্তর নেই</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>লেবেল নেই</translation>
    </message>
    <message>
        <source>The annotators saw suggestions, so these labels are not blind</source>
        <translation>অ্যানোটেটররা পরামর্শ দেখেছিলেন, তাই এই লেবেলগুলো ব্লাইন্ড নয়</translation>
    </message>
    <message>
        <source>The labelled posts are a random sample of all the posts</source>
        <translation>লেবেল করা পোস্টগুলো সব পোস্টের দৈব নমুনা</translation>
    </message>
    <message>
        <source>Offsets count</source>
        <translation>অফসেট যা গোনে</translation>
    </message>
</context>
<context>
    <name>crivo::ui::LanguageModelPage</name>
    <message>
        <source>Language model</source>
        <translation>ভাষা মডেল</translation>
    </message>
    <message>
        <source>Machine annotators</source>
        <translation>মেশিন অ্যানোটেটর</translation>
    </message>
    <message>
        <source>Show its labels</source>
        <translation>এর লেবেল দেখান</translation>
    </message>
    <message>
        <source>Show its disagreements</source>
        <translation>এর মতভেদ দেখান</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>এক্সপোর্ট…</translation>
    </message>
    <message>
        <source>A language model&apos;s labels can train Crivo&apos;s own model, and the Agreement page compares them with people&apos;s. They never count in people&apos;s alpha or in gold.</source>
        <translation>ভাষা মডেলের লেবেল দিয়ে Crivo-র নিজের মডেলকে প্রশিক্ষণ দেওয়া যায়, আর মতৈক্য পাতা সেগুলো মানুষের লেবেলের সঙ্গে তুলনা করে। এগুলো কখনো মানুষের আলফা বা গোল্ডে গোনা হয় না।</translation>
    </message>
    <message>
        <source>Of llama.cpp, Ollama, vLLM, OpenAI or Azure</source>
        <translation>llama.cpp, Ollama, vLLM, OpenAI বা Azure-এর</translation>
    </message>
    <message>
        <source>As the server knows it</source>
        <translation>সার্ভার যে নামে চেনে</translation>
    </message>
    <message>
        <source> s</source>
        <translation> সে.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>ঠিকানা</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>মডেল</translation>
    </message>
    <message>
        <source>Time-out</source>
        <translation>সময়সীমা</translation>
    </message>
    <message>
        <source>Requests at once</source>
        <translation>একসঙ্গে অনুরোধ</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>বন্ধ করুন</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>সংরক্ষণ</translation>
    </message>
    <message>
        <source>Your model</source>
        <translation>আপনার মডেল</translation>
    </message>
    <message>
        <source>This is kept in your own settings, and never in the project. If the server wants a key, put it in the environment variable %1.</source>
        <translation>এটি আপনার নিজের সেটিংসে থাকে, কখনো প্রকল্পে নয়। সার্ভার API কী চাইলে সেটি %1 এনভায়রনমেন্ট ভেরিয়েবলে রাখুন।</translation>
    </message>
    <message>
        <source>Label posts that nobody has labelled</source>
        <translation>কেউ লেবেল করেননি এমন পোস্ট লেবেল করা</translation>
    </message>
    <message>
        <source>Label posts that people have labelled</source>
        <translation>মানুষের লেবেল করা পোস্ট লেবেল করা</translation>
    </message>
    <message>
        <source>Back-translate labelled posts</source>
        <translation>লেবেল করা পোস্টের ফিরতি অনুবাদ</translation>
    </message>
    <message>
        <source>Try the prompt on labelled posts</source>
        <translation>লেবেল করা পোস্টে প্রম্পট পরখ করুন</translation>
    </message>
    <message>
        <source>Translate a borrowed corpus</source>
        <translation>ধার করা কর্পাসের অনুবাদ</translation>
    </message>
    <message>
        <source>Such as Portuguese</source>
        <translation>যেমন পর্তুগিজ</translation>
    </message>
    <message>
        <source>Such as French</source>
        <translation>যেমন ফরাসি</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>কাজ</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>কর্পাস</translation>
    </message>
    <message>
        <source>Your language</source>
        <translation>আপনার ভাষা</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>মাধ্যম ভাষা</translation>
    </message>
    <message>
        <source>Posts, at most</source>
        <translation>সর্বোচ্চ পোস্ট</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>নমুনা</translation>
    </message>
    <message>
        <source>Edit the prompt…</source>
        <translation>প্রম্পট সম্পাদনা…</translation>
    </message>
    <message>
        <source>Run the language model</source>
        <translation>ভাষা মডেল চালান</translation>
    </message>
    <message>
        <source>It follows your guidelines. Crivo&apos;s own model learns from its labels while they help.</source>
        <translation>এটি আপনার নির্দেশিকা মেনে চলে। এর লেবেল যতক্ষণ কাজে লাগে, Crivo-র নিজের মডেল তা থেকে শেখে।</translation>
    </message>
    <message>
        <source>Crivo&apos;s own model learns from the new wordings if they help.</source>
        <translation>নতুন করে লেখা রূপগুলো কাজে লাগলে Crivo-র নিজের মডেল তা থেকে শেখে।</translation>
    </message>
    <message>
        <source>On</source>
        <translation>চালু</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>বন্ধ</translation>
    </message>
    <message>
        <source>It follows your guidelines, so that you can see how well it agrees with people.</source>
        <translation>এটি আপনার নির্দেশিকা মেনে চলে, যাতে আপনি দেখতে পারেন মানুষের সঙ্গে এর কতটা মেলে।</translation>
    </message>
    <message>
        <source>It gets a score, and no label is kept. Samples of one size share no post.</source>
        <translation>এটি একটি স্কোর পায়, কোনো লেবেল রাখা হয় না। একই আকারের নমুনাগুলোতে কোনো পোস্ট দুবার আসে না।</translation>
    </message>
    <message>
        <source>The translations become a borrowed corpus of their own.</source>
        <translation>অনুবাদগুলো নিয়ে আলাদা একটি ধার করা কর্পাস হয়।</translation>
    </message>
    <message>
        <source>You see what would go where before anything is sent.</source>
        <translation>কিছু পাঠানোর আগে আপনি দেখতে পাবেন কী কোথায় যাবে।</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>পোস্ট</translation>
    </message>
    <message>
        <source>Send these posts?</source>
        <translation>এই পোস্টগুলো পাঠাবেন?</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>পাঠান</translation>
    </message>
    <message>
        <source>Choosing the posts</source>
        <translation>পোস্ট বাছা হচ্ছে</translation>
    </message>
    <message>
        <source>Asking the language model</source>
        <translation>ভাষা মডেলকে জিজ্ঞাসা করা হচ্ছে</translation>
    </message>
    <message>
        <source>Reading the labels</source>
        <translation>লেবেল পড়া হচ্ছে</translation>
    </message>
    <message>
        <source>Up to %L1 posts are listed, and the export has all. Any answer that you now give to these posts does not count as blind.</source>
        <translation>সর্বোচ্চ %L1টি পোস্ট তালিকায় থাকে, এক্সপোর্টে সবই থাকে। এই পোস্টগুলোতে এখন যে উত্তর দেবেন তা ব্লাইন্ড হিসেবে গণ্য হবে না।</translation>
    </message>
    <message>
        <source>There are no such labels to show.</source>
        <translation>দেখানোর মতো এমন কোনো লেবেল নেই।</translation>
    </message>
    <message>
        <source>Remove its labels?</source>
        <translation>এর লেবেলগুলো সরাবেন?</translation>
    </message>
    <message>
        <source>All labels by “%1” will be removed.</source>
        <translation>“%1”-এর দেওয়া সব লেবেল সরানো হবে।</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>সরান</translation>
    </message>
    <message>
        <source>Review and send…</source>
        <translation>দেখে নিয়ে পাঠান…</translation>
    </message>
    <message>
        <source>Remove its labels</source>
        <translation>এর লেবেল সরান</translation>
    </message>
</context>
<context>
    <name>crivo::ui::LineChart</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>crivo::ui::MainWindow</name>
    <message>
        <source>%1 – Crivo</source>
        <translation>%1 – Crivo</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>লুকানো</translation>
    </message>
    <message>
        <source>Press F12 to continue.</source>
        <translation>চালিয়ে যেতে F12 চাপুন।</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ফাইল (&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New project…</source>
        <translation>নতুন প্রকল্প (&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>খুলুন (&amp;O)…</translation>
    </message>
    <message>
        <source>Open the &amp;demo</source>
        <translation>ডেমো খুলুন (&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>ইমপোর্ট (&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Close project</source>
        <translation>প্রকল্প বন্ধ করুন (&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>প্রস্থান (&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>প্রদর্শন (&amp;V)</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>সিস্টেম অনুযায়ী (&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>হালকা (&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>গাঢ় (&amp;D)</translation>
    </message>
    <message>
        <source>La&amp;rger text</source>
        <translation>বড় লেখা (&amp;R)</translation>
    </message>
    <message>
        <source>S&amp;maller text</source>
        <translation>ছোট লেখা (&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Usual text size</source>
        <translation>লেখার স্বাভাবিক আকার (&amp;U)</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>ভাষা (&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Hide everything</source>
        <translation>সব লুকান (&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>সহায়তা (&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Guide and keys</source>
        <translation>সহায়িকা ও কী-সমূহ (&amp;G)</translation>
    </message>
    <message>
        <source>&amp;About Crivo</source>
        <translation>Crivo সম্পর্কে (&amp;A)</translation>
    </message>
    <message>
        <source>Crivo %1</source>
        <translation>Crivo %1</translation>
    </message>
    <message>
        <source>Label social-media posts, with a model that learns as you go. Free software under the MIT licence.</source>
        <translation>সামাজিক মাধ্যমের পোস্ট লেবেল করুন, এমন মডেলের সাহায্যে যা আপনার কাজের সঙ্গে সঙ্গে শেখে। MIT লাইসেন্সের অধীনে মুক্ত সফটওয়্যার।</translation>
    </message>
    <message>
        <source>All but English are model-translated</source>
        <translation>ইংরেজি ছাড়া সবই মডেলের অনুবাদ</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>প্রকল্প খুলুন</translation>
    </message>
    <message>
        <source>Crivo projects (*.crivo)</source>
        <translation>Crivo প্রকল্প (*.crivo)</translation>
    </message>
    <message>
        <source>A model is being trained</source>
        <translation>একটি মডেলের প্রশিক্ষণ চলছে</translation>
    </message>
    <message>
        <source>If you continue, it stops. No label is lost.</source>
        <translation>এগোলে এটি থেমে যাবে। কোনো লেবেল হারাবে না।</translation>
    </message>
    <message>
        <source>If you continue, annotators in browsers must wait until it is served again. No label is lost.</source>
        <translation>এগোলে আবার সার্ভ না করা পর্যন্ত ব্রাউজারের অ্যানোটেটরদের অপেক্ষা করতে হবে। কোনো লেবেল হারাবে না।</translation>
    </message>
    <message>
        <source>Stop it</source>
        <translation>থামান</translation>
    </message>
    <message>
        <source>The project is being served</source>
        <translation>প্রকল্পটি সার্ভ করা হচ্ছে</translation>
    </message>
    <message>
        <source>Stop serving</source>
        <translation>সার্ভ করা থামান</translation>
    </message>
</context>
<context>
    <name>crivo::ui::MarkdownEdit</name>
    <message>
        <source>Guideline</source>
        <translation>নির্দেশিকা</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>গাঢ়</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>বাঁকা</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>শিরোনাম</translation>
    </message>
    <message>
        <source>List</source>
        <translation>তালিকা</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>টেবিল</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>ক্ষেত্র</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>লেবেল</translation>
    </message>
</context>
<context>
    <name>crivo::ui::Marker</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Mark by keyboard</source>
        <translation>কীবোর্ডে চিহ্নিত করুন</translation>
    </message>
    <message>
        <source>Parts of words</source>
        <translation>শব্দের অংশ</translation>
    </message>
    <message>
        <source>Arrows move, Shift extends, Space marks, Del unmarks, Esc leaves.</source>
        <translation>তীরে সরুন, Shift-এ বাড়ান, Space-এ চিহ্ন দিন, Del-এ তুলুন, Esc-এ বেরোন।</translation>
    </message>
    <message>
        <source>Click a word, or drag over several. Click again to unmark.</source>
        <translation>একটি শব্দে ক্লিক করুন বা কয়েকটির ওপর টানুন। চিহ্ন তুলতে আবার ক্লিক করুন।</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ModelsPage</name>
    <message>
        <source>Filter</source>
        <translation>ফিল্টার</translation>
    </message>
    <message>
        <source>Use this model</source>
        <translation>এই মডেল চালু করুন</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>শিখন-রেখা</translation>
    </message>
    <message>
        <source>Click a point, or use the arrow keys, to see that model&apos;s figures.</source>
        <translation>কোনো মডেলের ফলাফল দেখতে তার বিন্দুতে ক্লিক করুন, বা তীর-কী ব্যবহার করুন।</translation>
    </message>
    <message>
        <source>By label, over all characters</source>
        <translation>লেবেল অনুযায়ী, সব অক্ষর মিলিয়ে</translation>
    </message>
    <message>
        <source>The filter is the fast model. It retrains after every label, picks posts and suggests answers.</source>
        <translation>ফিল্টার হলো দ্রুত মডেল। এটি প্রতিটি লেবেলের পর আবার শেখে, পোস্ট বাছে ও উত্তরের পরামর্শ দেয়।</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>মাপা হচ্ছে…</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>মডেল নেই</translation>
    </message>
    <message>
        <source>The scheme asks only for free text, which no model predicts.</source>
        <translation>স্কিমে শুধু মুক্ত লেখা চাওয়া হয়েছে, যা কোনো মডেল অনুমান করে না।</translation>
    </message>
    <message>
        <source>No model to measure yet</source>
        <translation>মাপার মতো মডেল এখনো নেই</translation>
    </message>
    <message>
        <source>Label some posts, with a few of each answer. If one label is rare, search the Posts page for its first examples.</source>
        <translation>কিছু পোস্ট লেবেল করুন, প্রতিটি উত্তরের কয়েকটি করে। কোনো লেবেল বিরল হলে পোস্ট পাতায় তার প্রথম উদাহরণগুলো খুঁজুন।</translation>
    </message>
    <message>
        <source>Macro-F1</source>
        <translation>ম্যাক্রো-F1</translation>
    </message>
    <message>
        <source>Accuracy on new labels</source>
        <translation>নতুন লেবেলে নির্ভুলতা</translation>
    </message>
    <message>
        <source>The model from %L1 posts: macro-F1 %2</source>
        <translation>%L1টি পোস্ট থেকে শেখা মডেল: ম্যাক্রো-F1 %2</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>লেবেল</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>প্রিসিশন</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>রিকল</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>পোস্ট</translation>
    </message>
    <message>
        <source>A deep tagger may do better. Train one on the Ensemble page, with an encoder.</source>
        <translation>ডিপ ট্যাগার আরও ভালো করতে পারে। এনসেম্বল পাতায় এনকোডার দিয়ে একটিকে প্রশিক্ষণ দিন।</translation>
    </message>
    <message>
        <source>An earlier model is in use. New labels are saved, but the model does not learn from them.</source>
        <translation>আগের একটি মডেল চালু আছে। নতুন লেবেল সংরক্ষিত হয়, কিন্তু মডেল সেগুলো থেকে শেখে না।</translation>
    </message>
    <message>
        <source>Learn from all labels</source>
        <translation>সব লেবেল থেকে শেখান</translation>
    </message>
    <message>
        <source>Go back to that model</source>
        <translation>ওই মডেলে ফিরে যান</translation>
    </message>
    <message>
        <source>These scores are not from a random sample, so they do not hold for the whole corpus.</source>
        <translation>এই স্কোরগুলো দৈব নমুনা থেকে পাওয়া নয়, তাই পুরো কর্পাসের ক্ষেত্রে খাটে না।</translation>
    </message>
    <message>
        <source>Draw a random audit…</source>
        <translation>দৈব নিরীক্ষা নিন…</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>মাত্রা</translation>
    </message>
    <message>
        <source>The learning curve</source>
        <translation>শিখন-রেখা</translation>
    </message>
    <message>
        <source>Labelled posts learned from</source>
        <translation>যত লেবেল করা পোস্ট থেকে শেখা</translation>
    </message>
</context>
<context>
    <name>crivo::ui::OpinionCards</name>
    <message>
        <source>Take from %1</source>
        <translation>%1-এরটি নিন</translation>
    </message>
</context>
<context>
    <name>crivo::ui::PlaceField</name>
    <message>
        <source>A shared folder, or postgresql://you@host/database</source>
        <translation>শেয়ার করা ফোল্ডার, অথবা postgresql://you@host/database</translation>
    </message>
    <message>
        <source>The team&apos;s folder or server</source>
        <translation>দলের ফোল্ডার বা সার্ভার</translation>
    </message>
    <message>
        <source>Password, unless it is in ~/.pgpass. Crivo forgets it when you quit.</source>
        <translation>পাসওয়ার্ড, যদি ~/.pgpass ফাইলে না থাকে। বন্ধ করলে Crivo এটি ভুলে যায়।</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>পাসওয়ার্ড</translation>
    </message>
    <message>
        <source>A certificate to trust, if the server has a private one</source>
        <translation>বিশ্বাস করার সার্টিফিকেট, যদি সার্ভারের নিজস্ব একটি থাকে</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>সার্টিফিকেট</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>ফোল্ডার…</translation>
    </message>
    <message>
        <source>The team&apos;s folder</source>
        <translation>দলের ফোল্ডার</translation>
    </message>
    <message>
        <source>Bundle…</source>
        <translation>বান্ডল…</translation>
    </message>
    <message>
        <source>The bundle that you were sent</source>
        <translation>আপনাকে পাঠানো বান্ডল</translation>
    </message>
    <message>
        <source>Certificate…</source>
        <translation>সার্টিফিকেট…</translation>
    </message>
    <message>
        <source>The certificate to trust</source>
        <translation>যে সার্টিফিকেট বিশ্বাস করবেন</translation>
    </message>
    <message>
        <source>Certificates (*.crt *.pem *.cer);;All files (*)</source>
        <translation>সার্টিফিকেট (*.crt *.pem *.cer);;সব ফাইল (*)</translation>
    </message>
    <message>
        <source>Crivo bundles (*.crivo-bundle)</source>
        <translation>Crivo বান্ডল (*.crivo-bundle)</translation>
    </message>
</context>
<context>
    <name>crivo::ui::PlanDialog</name>
    <message>
        <source>Annotators</source>
        <translation>অ্যানোটেটর</translation>
    </message>
    <message>
        <source>Start the phase</source>
        <translation>পর্ব শুরু করুন</translation>
    </message>
    <message>
        <source>Plan phase %1</source>
        <translation>পর্ব %1-এর পরিকল্পনা</translation>
    </message>
    <message>
        <source>Plan phase %1, a pilot</source>
        <translation>পর্ব %1-এর পরিকল্পনা, একটি পাইলট</translation>
    </message>
    <message>
        <source>This closes phase %1, and takes back the posts that are still open in it.</source>
        <translation>এতে পর্ব %1 বন্ধ হবে, এবং তার অসমাপ্ত পোস্টগুলো ফেরত নেওয়া হবে।</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>বাতিল</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>This share is drawn at random from the whole pool, and labelled with no suggestions. Prevalence and machine labels depend on it.</source>
        <translation>এই অংশ পুরো পুল থেকে দৈবভাবে নেওয়া হয় এবং পরামর্শ ছাড়া লেবেল করা হয়। ব্যাপকতা ও মেশিন লেবেল এর ওপর নির্ভর করে।</translation>
    </message>
    <message>
        <source>Strata are the groups of posts with the same value in a column. Each is drawn from.</source>
        <translation>স্তর হলো কোনো কলামে একই মান থাকা পোস্টের গ্রুপ। প্রতিটি থেকেই পোস্ট নেওয়া হয়।</translation>
    </message>
    <message>
        <source>Cut the pool into random parts, and draw from just one. The next phase takes the next.</source>
        <translation>পুলকে দৈব খণ্ডে ভাগ করে শুধু একটি থেকে নিন। পরের পর্ব পরেরটি নেবে।</translation>
    </message>
    <message>
        <source>Number of parts</source>
        <translation>খণ্ডের সংখ্যা</translation>
    </message>
    <message>
        <source>Stratify by</source>
        <translation>স্তরের ভিত্তি</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>খণ্ড</translation>
    </message>
    <message>
        <source>in proportion</source>
        <translation>আনুপাতিক হারে</translation>
    </message>
    <message>
        <source>evenly</source>
        <translation>সমানভাবে</translation>
    </message>
    <message>
        <source>None</source>
        <translation>নেই</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>পোস্ট</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>কৌশল</translation>
    </message>
    <message>
        <source>Others appear once they join, or you add them on the Team page.</source>
        <translation>অন্যরা যোগ দিলে, বা আপনি দল পাতায় তাঁদের যোগ করলে, এখানে দেখা যাবে।</translation>
    </message>
    <message>
        <source>Random audit</source>
        <translation>দৈব নিরীক্ষা</translation>
    </message>
    <message>
        <source>Strata</source>
        <translation>স্তর</translation>
    </message>
    <message>
        <source>of</source>
        <translation>/</translation>
    </message>
    <message>
        <source>Part of the pool</source>
        <translation>পুলের খণ্ড</translation>
    </message>
    <message>
        <source>The whole phase counts as a random audit.</source>
        <translation>পুরো পর্বটিই দৈব নিরীক্ষা হিসেবে গণ্য হবে।</translation>
    </message>
    <message>
        <source>%1: %2 in %3</source>
        <translation>%1: %2টি, সময় %3</translation>
    </message>
    <message>
        <source>others: %L1</source>
        <translation>অন্যরা: %L1</translation>
    </message>
    <message>
        <source>About %1 of work in all. %2.</source>
        <translation>মোট কাজ প্রায় %1। %2।</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %3টির মধ্যে %2</translation>
    </message>
    <message>
        <source>Drag the line to set the threshold.</source>
        <translation>থ্রেশহোল্ড ঠিক করতে রেখাটি টানুন।</translation>
    </message>
    <message>
        <source>Drawing the posts</source>
        <translation>পোস্ট চয়ন করা হচ্ছে</translation>
    </message>
    <message>
        <source>Share of each group</source>
        <translation>প্রতিটি গ্রুপের অংশ</translation>
    </message>
    <message>
        <source>Keep to the pool&apos;s conditions</source>
        <translation>পুলের শর্ত মেনে চলুন</translation>
    </message>
    <message>
        <source>Allow copies of other posts</source>
        <translation>অন্য পোস্টের কপিও নিতে দিন</translation>
    </message>
    <message>
        <source>The group to show</source>
        <translation>যে গ্রুপ দেখানো হবে</translation>
    </message>
</context>
<context>
    <name>crivo::ui::PostCover</name>
    <message>
        <source>(covered)</source>
        <translation>(ঢাকা আছে)</translation>
    </message>
    <message>
        <source>(you chose to skip posts like this)</source>
        <translation>(আপনি এমন পোস্ট এড়াতে চেয়েছেন)</translation>
    </message>
    <message>
        <source>These posts may hold abuse, slurs and threats, and are covered.</source>
        <translation>এই পোস্টগুলোতে অপমান, গালি ও হুমকি থাকতে পারে, তাই ঢেকে রাখা হয়েছে।</translation>
    </message>
    <message>
        <source>Uncover them</source>
        <translation>দেখান</translation>
    </message>
</context>
<context>
    <name>crivo::ui::PostView</name>
    <message>
        <source>Show the whole post</source>
        <translation>পুরো পোস্ট দেখান</translation>
    </message>
</context>
<context>
    <name>crivo::ui::PostsModel</name>
    <message numerus="yes">
        <source>%n hidden</source>
        <translation>
            <numerusform>%nটি লুকানো</numerusform>
            <numerusform>%nটি লুকানো</numerusform>
        </translation>
    </message>
    <message>
        <source>Post</source>
        <translation>পোস্ট</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>আপনার উত্তর</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>অন্যরা</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>স্কোর</translation>
    </message>
</context>
<context>
    <name>crivo::ui::PostsPage</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1
Note: %2</source>
        <translation>%1
নোট: %2</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>পোস্ট</translation>
    </message>
    <message>
        <source>Indexing for search: %1</source>
        <translation>অনুসন্ধানের সূচি তৈরি হচ্ছে: %1</translation>
    </message>
    <message>
        <source>Post</source>
        <translation>পোস্ট</translation>
    </message>
    <message>
        <source>Similar posts</source>
        <translation>একই রকম পোস্ট</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>ডুপ্লিকেট</translation>
    </message>
    <message>
        <source>Label this post</source>
        <translation>পোস্টটি লেবেল করুন</translation>
    </message>
    <message>
        <source>Show all posts</source>
        <translation>সব পোস্ট দেখান</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>খোঁজা হচ্ছে…</translation>
    </message>
    <message>
        <source>Posts: %L1</source>
        <translation>পোস্ট: %L1</translation>
    </message>
    <message>
        <source>No posts match</source>
        <translation>কোনো পোস্ট মেলেনি</translation>
    </message>
    <message>
        <source>Try fewer words, or loosen the filters.</source>
        <translation>কম শব্দ দিয়ে চেষ্টা করুন, অথবা খোঁজার শর্ত শিথিল করুন।</translation>
    </message>
    <message>
        <source>Try fewer words, or loosen the filters. They go by your own answers only.</source>
        <translation>কম শব্দ দিয়ে চেষ্টা করুন, অথবা খোঁজার শর্ত শিথিল করুন। শর্তগুলো শুধু আপনার নিজের উত্তরেই খাটে।</translation>
    </message>
    <message>
        <source>Other people&apos;s answers are hidden, so that yours stay blind.</source>
        <translation>অন্যদের উত্তর লুকানো আছে, যাতে আপনার উত্তর ব্লাইন্ড থাকে।</translation>
    </message>
    <message>
        <source>The ensemble&apos;s members say</source>
        <translation>এনসেম্বলের সদস্যদের মত</translation>
    </message>
    <message>
        <source>The first post, and those nearest to it in meaning.</source>
        <translation>প্রথম পোস্টটি, এবং অর্থের দিক থেকে তার সবচেয়ে কাছের পোস্টগুলো।</translation>
    </message>
    <message>
        <source>The first post, and those that share most of its words.</source>
        <translation>প্রথম পোস্টটি, এবং যেগুলোর সঙ্গে তার সবচেয়ে বেশি শব্দ মেলে।</translation>
    </message>
    <message>
        <source>The first post, and its copies and near-copies.</source>
        <translation>প্রথম পোস্টটি, এবং তার হুবহু ও কাছাকাছি কপি।</translation>
    </message>
    <message>
        <source>This post has no copy or near-copy.</source>
        <translation>এই পোস্টের কোনো হুবহু বা কাছাকাছি কপি নেই।</translation>
    </message>
</context>
<context>
    <name>crivo::ui::PracticeDialog</name>
    <message>
        <source>Save</source>
        <translation>সংরক্ষণ</translation>
    </message>
    <message>
        <source>Add to the set</source>
        <translation>সেটে যোগ করুন</translation>
    </message>
    <message>
        <source>Edit a practice post</source>
        <translation>অনুশীলনের পোস্ট সম্পাদনা</translation>
    </message>
    <message>
        <source>Add practice posts</source>
        <translation>অনুশীলনের পোস্ট যোগ করুন</translation>
    </message>
    <message>
        <source>Search by words or id</source>
        <translation>শব্দ বা আইডি দিয়ে খুঁজুন</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>খুঁজুন</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>পোস্ট</translation>
    </message>
    <message>
        <source>Why is this the right answer? People read this after they have answered.</source>
        <translation>এটি কেন সঠিক উত্তর? উত্তর দেওয়ার পর সবাই এটি পড়বেন।</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>ব্যাখ্যা</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>বাতিল</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>সম্পন্ন</translation>
    </message>
    <message>
        <source>The answer that you mark becomes the post&apos;s ruling.</source>
        <translation>আপনার চিহ্নিত উত্তরই পোস্টের রায় হবে।</translation>
    </message>
    <message>
        <source>No post was found that is not in the set already.</source>
        <translation>সেটে নেই এমন কোনো পোস্ট পাওয়া যায়নি।</translation>
    </message>
    <message>
        <source>Added to the practice set.</source>
        <translation>অনুশীলন সেটে যোগ হয়েছে।</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ProjectStep</name>
    <message>
        <source>Schemes</source>
        <translation>স্কিম</translation>
    </message>
    <message>
        <source>Start from a model that knows abuse</source>
        <translation>অপমান চেনে এমন মডেল থেকে শুরু করুন</translation>
    </message>
    <message>
        <source>Start from a model that knows abuse (a download of about 480 MB)</source>
        <translation>অপমান চেনে এমন মডেল থেকে শুরু করুন (প্রায় 480 MB ডাউনলোড)</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>আপনার নাম</translation>
    </message>
    <message>
        <source>Project name</source>
        <translation>প্রকল্পের নাম</translation>
    </message>
    <message>
        <source>Recommended: it finds likely posts at once, and its suggestions need far fewer labels. No post leaves this machine.</source>
        <translation>প্রস্তাবিত: এটি সম্ভাব্য পোস্ট সঙ্গে সঙ্গে খুঁজে পায়, আর এর পরামর্শে অনেক কম লেবেল লাগে। কোনো পোস্ট এই কম্পিউটারের বাইরে যায় না।</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>ফাইলের নাম</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>বাছুন…</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>এনকোডার</translation>
    </message>
    <message>
        <source>What to ask about each post</source>
        <translation>প্রতিটি পোস্ট নিয়ে যা জিজ্ঞাসা করা হবে</translation>
    </message>
    <message>
        <source>You can edit the scheme at any time, also once it is in use.</source>
        <translation>স্কিম যেকোনো সময় সম্পাদনা করতে পারবেন, ব্যবহার শুরুর পরেও।</translation>
    </message>
    <message>
        <source>Use a scheme file…</source>
        <translation>স্কিম ফাইল নিন…</translation>
    </message>
    <message>
        <source>Scheme</source>
        <translation>স্কিম</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>নতুন প্রকল্প</translation>
    </message>
    <message>
        <source>Your scheme</source>
        <translation>আপনার স্কিম</translation>
    </message>
    <message>
        <source>Choose a scheme file</source>
        <translation>স্কিম ফাইল বাছুন</translation>
    </message>
    <message>
        <source>Schemes (*.json)</source>
        <translation>স্কিম (*.json)</translation>
    </message>
    <message>
        <source>Save the project as</source>
        <translation>প্রকল্পটি যে নামে সংরক্ষণ করবেন</translation>
    </message>
    <message>
        <source>Crivo projects (*.crivo)</source>
        <translation>Crivo প্রকল্প (*.crivo)</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ProjectView</name>
    <message>
        <source>Only a lead can import. Ask %1.</source>
        <translation>শুধু দলপ্রধান ইমপোর্ট করতে পারেন। %1-কে বলুন।</translation>
    </message>
    <message>
        <source>A demo: model-written and model-labelled.</source>
        <translation>ডেমো: মডেলের লেখা ও মডেলের লেবেল করা।</translation>
    </message>
    <message>
        <source>Who is labelling (Ctrl+P)</source>
        <translation>কে লেবেল করছেন (Ctrl+P)</translation>
    </message>
    <message>
        <source>More</source>
        <translation>আরও</translation>
    </message>
    <message>
        <source>&amp;Say who is using this copy…</source>
        <translation>এই কপি কে ব্যবহার করছেন বলুন (&amp;S)…</translation>
    </message>
    <message>
        <source>%1 (lead)</source>
        <translation>%1 (দলপ্রধান)</translation>
    </message>
    <message>
        <source>&amp;Someone else…</source>
        <translation>অন্য কেউ (&amp;S)…</translation>
    </message>
    <message>
        <source>Who is labelling?</source>
        <translation>কে লেবেল করছেন?</translation>
    </message>
    <message>
        <source>Your name, as it will appear in exports:</source>
        <translation>আপনার নাম, এক্সপোর্টে যেভাবে দেখাবে:</translation>
    </message>
    <message>
        <source>&amp;Hand this copy over…</source>
        <translation>এই কপি হস্তান্তর করুন (&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Correct my name…</source>
        <translation>আমার নাম সংশোধন (&amp;C)…</translation>
    </message>
    <message>
        <source>This file is a copy. You can read and export it, but not change it.</source>
        <translation>এই ফাইলটি একটি কপি। এটি পড়তে ও এক্সপোর্ট করতে পারবেন, বদলাতে পারবেন না।</translation>
    </message>
    <message>
        <source>Say who is using it…</source>
        <translation>ব্যবহারকারীর নাম দিন…</translation>
    </message>
    <message>
        <source>Correct my name</source>
        <translation>আমার নাম সংশোধন</translation>
    </message>
    <message>
        <source>Your labels move to the new name.</source>
        <translation>আপনার লেবেলগুলো নতুন নামে চলে যাবে।</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ReadingOptions</name>
    <message>
        <source>Unicode</source>
        <translation>ইউনিকোড</translation>
    </message>
    <message>
        <source>Western (windows-1252)</source>
        <translation>পশ্চিমা (windows-1252)</translation>
    </message>
    <message>
        <source>Central European (windows-1250)</source>
        <translation>মধ্য ইউরোপীয় (windows-1250)</translation>
    </message>
    <message>
        <source>Cyrillic (windows-1251)</source>
        <translation>সিরিলিক (windows-1251)</translation>
    </message>
    <message>
        <source>Turkish (windows-1254)</source>
        <translation>তুর্কি (windows-1254)</translation>
    </message>
    <message>
        <source>Arabic (windows-1256)</source>
        <translation>আরবি (windows-1256)</translation>
    </message>
    <message>
        <source>Vietnamese (windows-1258)</source>
        <translation>ভিয়েতনামি (windows-1258)</translation>
    </message>
    <message>
        <source>Mac (macintosh)</source>
        <translation>Mac (macintosh)</translation>
    </message>
    <message>
        <source>Chinese (GB18030)</source>
        <translation>চীনা (GB18030)</translation>
    </message>
    <message>
        <source>Japanese (Shift_JIS)</source>
        <translation>জাপানি (Shift_JIS)</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>দিন প্রথমে</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>মাস প্রথমে</translation>
    </message>
    <message>
        <source>Detect the order of dates</source>
        <translation>তারিখের ক্রম শনাক্ত করুন</translation>
    </message>
    <message>
        <source>Choose an encoding, or type its name.</source>
        <translation>একটি এনকোডিং বাছুন, অথবা এর নাম লিখুন।</translation>
    </message>
    <message>
        <source>A list of labels in a cell holds the votes of several people with no names.</source>
        <translation>একটি ঘরে লেবেলের তালিকা মানে নামহীন কয়েকজনের ভোট।</translation>
    </message>
    <message>
        <source>Second file, with a line of labels for each post</source>
        <translation>দ্বিতীয় ফাইল, যাতে প্রতিটি পোস্টের জন্য এক লাইন লেবেল আছে</translation>
    </message>
    <message>
        <source>File of labels</source>
        <translation>লেবেলের ফাইল</translation>
    </message>
    <message>
        <source>Choose a file of labels</source>
        <translation>লেবেলের ফাইল বাছুন</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>বাছুন…</translation>
    </message>
    <message>
        <source>Choose below the encoding under which the preview reads right.</source>
        <translation>যে এনকোডিংয়ে প্রিভিউ ঠিকমতো পড়া যায়, নিচে সেটি বাছুন।</translation>
    </message>
    <message>
        <source>Choose “Day first” or “Month first” below, and check the dates in the preview.</source>
        <translation>নিচে “দিন প্রথমে” বা “মাস প্রথমে” বাছুন, আর প্রিভিউতে তারিখগুলো মিলিয়ে নিন।</translation>
    </message>
    <message>
        <source>For plain text, tick “%1” below.</source>
        <translation>সাধারণ লেখার জন্য নিচে “%1”-এ টিক দিন।</translation>
    </message>
    <message>
        <source>To number them, tick “%1” below.</source>
        <translation>সেগুলোকে নম্বর দিতে নিচে “%1”-এ টিক দিন।</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>শিট</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>এনকোডিং</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>তারিখ</translation>
    </message>
    <message>
        <source>First row names the columns</source>
        <translation>প্রথম সারিতে কলামের নাম</translation>
    </message>
    <message>
        <source>Turn HTML into text</source>
        <translation>HTML-কে লেখায় বদলান</translation>
    </message>
    <message>
        <source>Lists are votes</source>
        <translation>তালিকা মানে ভোট</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ReasonField</name>
    <message>
        <source>Give the annotators a reason for your ruling</source>
        <translation>অ্যানোটেটরদের আপনার রায়ের কারণ জানান</translation>
    </message>
    <message>
        <source>Reason for the ruling</source>
        <translation>রায়ের কারণ</translation>
    </message>
    <message>
        <source>Add the post to the practice set, with your reason as its explanation</source>
        <translation>আপনার কারণকে ব্যাখ্যা হিসেবে রেখে পোস্টটি অনুশীলন সেটে যোগ করুন</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>সংরক্ষিত হয়নি।</translation>
    </message>
    <message>
        <source>Use for practice</source>
        <translation>অনুশীলনে ব্যবহার</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ReportPage</name>
    <message>
        <source>Report</source>
        <translation>প্রতিবেদন</translation>
    </message>
    <message>
        <source>Copy the methods</source>
        <translation>পদ্ধতি কপি করুন</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>PDF সংরক্ষণ…</translation>
    </message>
    <message>
        <source>Save as HTML…</source>
        <translation>HTML সংরক্ষণ…</translation>
    </message>
    <message>
        <source>The report</source>
        <translation>প্রতিবেদন</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>প্রতিবেদন লেখা হচ্ছে…</translation>
    </message>
    <message>
        <source>The methods paragraph and its references are on the clipboard.</source>
        <translation>পদ্ধতির অনুচ্ছেদ ও তার তথ্যসূত্র ক্লিপবোর্ডে আছে।</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>প্রতিবেদন সংরক্ষণ করুন</translation>
    </message>
    <message>
        <source>Reports (*.%1)</source>
        <translation>প্রতিবেদন (*.%1)</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>প্রতিবেদন লেখা হচ্ছে</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 সংরক্ষিত হয়েছে</translation>
    </message>
    <message>
        <source>Name the annotators</source>
        <translation>অ্যানোটেটরদের নাম দেখান</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ReviewPage</name>
    <message>
        <source>Disputes</source>
        <translation>বিরোধ</translation>
    </message>
    <message>
        <source>Likely errors</source>
        <translation>সম্ভাব্য ভুল</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>আবার খুঁজুন</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>খোঁজা হচ্ছে…</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>রায় দিন</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>এড়ান</translation>
    </message>
    <message>
        <source>Leave the post as it is</source>
        <translation>পোস্টটি যেমন আছে রাখুন</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>আনডু</translation>
    </message>
    <message>
        <source>Undo your last ruling</source>
        <translation>আপনার শেষ রায় আনডু করুন</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>পেছনে</translation>
    </message>
    <message>
        <source>Go back to the post before</source>
        <translation>আগের পোস্টে ফিরে যান</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>প্রত্যাহার</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>উদাহরণ</translation>
    </message>
    <message>
        <source>Save the marked answers as the post&apos;s gold</source>
        <translation>চিহ্নিত উত্তরগুলো পোস্টের গোল্ড হিসেবে সংরক্ষণ করুন</translation>
    </message>
    <message>
        <source>Withdraw the ruling, so that the votes decide</source>
        <translation>রায় প্রত্যাহার করুন, যাতে ভোটে সিদ্ধান্ত হয়</translation>
    </message>
    <message>
        <source>Rule as marked and quote the post in the codebook, or stop quoting it</source>
        <translation>চিহ্ন অনুযায়ী রায় দিয়ে পোস্টটি কোডবুকে উদ্ধৃত করুন, অথবা উদ্ধৃতি সরান</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>সংরক্ষিত হয়নি।</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L2টির মধ্যে %L1</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>পর্যালোচনার কিছু নেই</translation>
    </message>
    <message>
        <source>That was the last one</source>
        <translation>এটিই ছিল শেষ পোস্ট</translation>
    </message>
    <message>
        <source>Press ← to go back over them, or look again for what you skipped and what is new.</source>
        <translation>এগুলো ফিরে দেখতে ← চাপুন, অথবা এড়ানো ও নতুন পোস্টের জন্য আবার খুঁজুন।</translation>
    </message>
    <message>
        <source>Ruled, and an example: %1</source>
        <translation>রায় এবং উদাহরণ: %1</translation>
    </message>
    <message>
        <source>Ruled: %1</source>
        <translation>রায়: %1</translation>
    </message>
    <message>
        <source>%1
Its gold: %2</source>
        <translation>%1
এর গোল্ড: %2</translation>
    </message>
    <message>
        <source>(skipped)</source>
        <translation>(এড়ানো)</translation>
    </message>
    <message>
        <source>(unclear)</source>
        <translation>(অস্পষ্ট)</translation>
    </message>
    <message>
        <source>(cleared)</source>
        <translation>(উত্তর মোছা)</translation>
    </message>
    <message>
        <source>%1 (not in gold)</source>
        <translation>%1 (গোল্ডের বাইরে)</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>কে</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>উত্তর</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>নোট</translation>
    </message>
    <message>
        <source>Which posts</source>
        <translation>কোন পোস্ট</translation>
    </message>
</context>
<context>
    <name>crivo::ui::RuleDialog</name>
    <message>
        <source>Add an example</source>
        <translation>উদাহরণ যোগ করুন</translation>
    </message>
    <message>
        <source>Make a rule</source>
        <translation>নিয়ম বানান</translation>
    </message>
    <message>
        <source>Search the posts by words or by id</source>
        <translation>শব্দ বা আইডি দিয়ে পোস্ট খুঁজুন</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>পোস্ট</translation>
    </message>
    <message>
        <source>Optional. It is added to the label&apos;s guideline, and published</source>
        <translation>ঐচ্ছিক। এটি লেবেলের নির্দেশিকায় যোগ হয়ে প্রকাশিত হবে</translation>
    </message>
    <message>
        <source>It is</source>
        <translation>এটি হলো</translation>
    </message>
    <message>
        <source>It is not</source>
        <translation>এটি নয়</translation>
    </message>
    <message>
        <source>The rule</source>
        <translation>নিয়ম</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>সংরক্ষণ</translation>
    </message>
    <message>
        <source>This becomes your ruling on the post. Under “It is not”, a quoted post is a counter-example. Whoever sees it can no longer label it blind.</source>
        <translation>এটি পোস্টে আপনার রায় হবে। “এটি নয়”-এর অধীনে উদ্ধৃত পোস্ট হলো বিপরীত উদাহরণ। যিনি এটি দেখবেন তিনি আর এটি ব্লাইন্ড লেবেল করতে পারবেন না।</translation>
    </message>
    <message>
        <source>Choose a post first.</source>
        <translation>আগে একটি পোস্ট বাছুন।</translation>
    </message>
    <message>
        <source>Quote the post in the codebook</source>
        <translation>পোস্টটি কোডবুকে উদ্ধৃত করুন</translation>
    </message>
</context>
<context>
    <name>crivo::ui::SchemePage</name>
    <message>
        <source>Scheme</source>
        <translation>স্কিম</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>পরিবর্তন বাতিল</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>সংরক্ষণ</translation>
    </message>
    <message>
        <source>The scheme has unsaved changes</source>
        <translation>স্কিমে অসংরক্ষিত পরিবর্তন আছে</translation>
    </message>
    <message>
        <source>What do you want to do with them?</source>
        <translation>এগুলো নিয়ে কী করতে চান?</translation>
    </message>
    <message>
        <source>Save them</source>
        <translation>সংরক্ষণ করুন</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>বাদ দিন</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>মাত্রা</translation>
    </message>
    <message>
        <source>Add a dimension</source>
        <translation>মাত্রা যোগ করুন</translation>
    </message>
    <message>
        <source>Remove the dimension</source>
        <translation>মাত্রাটি সরান</translation>
    </message>
    <message>
        <source>Ask it earlier</source>
        <translation>আগে জিজ্ঞাসা করুন</translation>
    </message>
    <message>
        <source>Ask it later</source>
        <translation>পরে জিজ্ঞাসা করুন</translation>
    </message>
    <message>
        <source>Posts labelled before “%1” had its present guidelines: %2. Their answers stand until new ones are given.</source>
        <translation>“%1”-এর বর্তমান নির্দেশিকা আসার আগে লেবেল করা পোস্ট: %2। নতুন উত্তর না দেওয়া পর্যন্ত সেগুলোর উত্তর বহাল থাকবে।</translation>
    </message>
    <message>
        <source>Send them back to the queue</source>
        <translation>কিউতে ফেরত পাঠান</translation>
    </message>
    <message>
        <source>Its name, which becomes a column of exports:</source>
        <translation>এর নাম, যা এক্সপোর্টে একটি কলাম হবে:</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ScoreHistogram</name>
    <message>
        <source>The model&apos;s probabilities, and the threshold between high and low</source>
        <translation>মডেলের সম্ভাবনা, এবং উঁচু ও নিচুর মাঝের থ্রেশহোল্ড</translation>
    </message>
    <message numerus="yes">
        <source>%1 to %2: %Ln post(s)</source>
        <translation>
            <numerusform>%1 থেকে %2: %Lnটি পোস্ট</numerusform>
            <numerusform>%1 থেকে %2: %Lnটি পোস্ট</numerusform>
        </translation>
    </message>
    <message>
        <source>Posts by the model&apos;s probability, on a logarithmic scale</source>
        <translation>মডেলের সম্ভাবনা অনুযায়ী পোস্ট, লগারিদমিক স্কেলে</translation>
    </message>
</context>
<context>
    <name>crivo::ui::Serving</name>
    <message>
        <source>First start serving, on the Invitations tab. The link works only then.</source>
        <translation>আগে আমন্ত্রণ ট্যাবে সার্ভ করা শুরু করুন। তবেই লিংক কাজ করবে।</translation>
    </message>
    <message>
        <source>serving annotators</source>
        <translation>অ্যানোটেটরদের জন্য সার্ভ করা হচ্ছে</translation>
    </message>
    <message>
        <source>annotators in browsers are waiting: %1</source>
        <translation>ব্রাউজারের অ্যানোটেটররা অপেক্ষা করছেন: %1</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>লিংক</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>কপি করুন</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>কপি হয়েছে</translation>
    </message>
    <message>
        <source>The link as a QR code</source>
        <translation>QR কোড হিসেবে লিংক</translation>
    </message>
</context>
<context>
    <name>crivo::ui::SharingPage</name>
    <message>
        <source>Sharing</source>
        <translation>শেয়ারিং</translation>
    </message>
    <message>
        <source>Sync now</source>
        <translation>এখনই সিঙ্ক</translation>
    </message>
    <message>
        <source>Start sharing</source>
        <translation>শেয়ারিং শুরু</translation>
    </message>
    <message>
        <source>This project is not shared</source>
        <translation>এই প্রকল্পটি শেয়ার করা নেই</translation>
    </message>
    <message>
        <source>Syncing…</source>
        <translation>সিঙ্ক হচ্ছে…</translation>
    </message>
    <message>
        <source>A large update is waiting</source>
        <translation>একটি বড় আপডেট অপেক্ষায় আছে</translation>
    </message>
    <message>
        <source>Synced %1. Some files are still on their way</source>
        <translation>শেষ সিঙ্ক %1। কিছু ফাইল এখনো আসছে</translation>
    </message>
    <message>
        <source>Synced %1</source>
        <translation>শেষ সিঙ্ক %1</translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation>শেয়ারিং বন্ধ</translation>
    </message>
    <message>
        <source>Make this copy mine</source>
        <translation>কপিটি আমার করে নিন</translation>
    </message>
    <message>
        <source>Save a bundle…</source>
        <translation>বান্ডল সংরক্ষণ…</translation>
    </message>
    <message>
        <source>Save a bundle</source>
        <translation>বান্ডল সংরক্ষণ করুন</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>হাতে হাতে</translation>
    </message>
    <message>
        <source>Not synced. Your work is saved on this computer</source>
        <translation>সিঙ্ক হয়নি। আপনার কাজ এই কম্পিউটারে সংরক্ষিত আছে</translation>
    </message>
    <message>
        <source>Synced %1. Your latest work will be sent soon</source>
        <translation>শেষ সিঙ্ক %1। আপনার সর্বশেষ কাজ শিগগিরই পাঠানো হবে</translation>
    </message>
    <message>
        <source>Import a bundle…</source>
        <translation>বান্ডল ইমপোর্ট করুন…</translation>
    </message>
    <message>
        <source>Import a bundle</source>
        <translation>বান্ডল ইমপোর্ট করুন</translation>
    </message>
    <message>
        <source>A bundle is one file with all the posts and labels, to send by email or on a USB drive.</source>
        <translation>বান্ডল হলো সব পোস্ট ও লেবেলসহ একটি ফাইল, যা ইমেইলে বা USB ড্রাইভে পাঠানো যায়।</translation>
    </message>
    <message>
        <source>The server lets in only members, takes each one&apos;s own work, and leaves the rest to leads. “crivo host” prepares it.</source>
        <translation>সার্ভার শুধু সদস্যদের ঢুকতে দেয়, প্রত্যেকের নিজের কাজ নেয়, আর বাকিটা দলপ্রধানদের হাতে রাখে। “crivo host” এটি প্রস্তুত করে।</translation>
    </message>
    <message>
        <source>Use a folder on a network drive, or one that Nextcloud, Syncthing or Dropbox shares. Others then choose “Join a team” and name the same folder. Whoever can write to it is trusted: they can read everything, and act as anyone.</source>
        <translation>নেটওয়ার্ক ড্রাইভের কোনো ফোল্ডার, অথবা Nextcloud, Syncthing বা Dropbox দিয়ে শেয়ার করা ফোল্ডার ব্যবহার করুন। অন্যরা তখন “দলে যোগ দিন” বেছে একই ফোল্ডার দেখিয়ে দেবেন। যিনিই এতে লিখতে পারেন তাঁকে বিশ্বস্ত ধরা হয়: তিনি সব পড়তে এবং যে কারও নামে কাজ করতে পারেন।</translation>
    </message>
    <message>
        <source>%1 (this copy)</source>
        <translation>%1 (এই কপি)</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>দলপ্রধান</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>অ্যানোটেটর</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>এখনো নেই</translation>
    </message>
    <message>
        <source>Has a copy</source>
        <translation>কপি আছে</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>ভূমিকা</translation>
    </message>
    <message>
        <source>Latest label received</source>
        <translation>সর্বশেষ পাওয়া লেবেল</translation>
    </message>
    <message>
        <source>No, the path is wrong</source>
        <translation>না, পাথটি ভুল</translation>
    </message>
    <message>
        <source>Yes, and I will tell the others to move too</source>
        <translation>হ্যাঁ, অন্যদেরও সরে আসতে বলব</translation>
    </message>
    <message>
        <source>Move the team to this folder?</source>
        <translation>দলকে এই ফোল্ডারে সরাবেন?</translation>
    </message>
</context>
<context>
    <name>crivo::ui::SnapshotPage</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>crivo::ui::StartPage</name>
    <message>
        <source>New project…</source>
        <translation>নতুন প্রকল্প…</translation>
    </message>
    <message>
        <source>Drop a file of posts here</source>
        <translation>পোস্টের ফাইল এখানে ছাড়ুন</translation>
    </message>
    <message>
        <source>A table, JSON Lines, or a dump from a platform. You will see a preview before anything is made.</source>
        <translation>সারণি, JSON Lines, অথবা কোনো প্ল্যাটফর্মের ডাম্প। কিছু তৈরি হওয়ার আগে আপনি প্রিভিউ দেখতে পাবেন।</translation>
    </message>
    <message>
        <source>Label posts with a model that learns as you go.</source>
        <translation>পোস্ট লেবেল করুন, মডেল শিখবে আপনার সঙ্গে সঙ্গে।</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>প্রকল্প খুলুন…</translation>
    </message>
    <message>
        <source>Join a team…</source>
        <translation>দলে যোগ দিন…</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>ডেমো দেখুন</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>সাম্প্রতিক প্রকল্প</translation>
    </message>
</context>
<context>
    <name>crivo::ui::StatusLine</name>
    <message>
        <source>%L1 by you</source>
        <translation>আপনার করা %L1</translation>
    </message>
    <message>
        <source>%L1 of %L2 labelled and saved</source>
        <translation>%L2টির মধ্যে %L1টি লেবেল করা ও সংরক্ষিত</translation>
    </message>
</context>
<context>
    <name>crivo::ui::StepWizard</name>
    <message>
        <source>Back</source>
        <translation>পেছনে</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>পরবর্তী</translation>
    </message>
</context>
<context>
    <name>crivo::ui::TeamPage</name>
    <message>
        <source>Team</source>
        <translation>দল</translation>
    </message>
    <message>
        <source>Add a person…</source>
        <translation>সদস্য যোগ…</translation>
    </message>
    <message>
        <source>Leaving someone out deletes nothing, and does not change agreement.</source>
        <translation>কাউকে বাদ রাখলে কিছু মোছে না, মতৈক্যও বদলায় না।</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>নাম বদলান…</translation>
    </message>
    <message>
        <source>Groups…</source>
        <translation>গ্রুপ…</translation>
    </message>
    <message>
        <source>Make a lead</source>
        <translation>দলপ্রধান করুন</translation>
    </message>
    <message>
        <source>Merge into…</source>
        <translation>একীভূত করুন…</translation>
    </message>
    <message>
        <source>Undo a merge…</source>
        <translation>একীভূতকরণ আনডু…</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Audit share</source>
        <translation>নিরীক্ষার হার</translation>
    </message>
    <message>
        <source>People for each audit post</source>
        <translation>প্রতি নিরীক্ষা-পোস্টে কতজন</translation>
    </message>
    <message>
        <source>The random audit</source>
        <translation>দৈব নিরীক্ষা</translation>
    </message>
    <message>
        <source>Part of everyone&apos;s queue is drawn at random and shown with no suggestion. Those posts go to more than one person, so they measure both agreement and the model. All others go to one person.</source>
        <translation>প্রত্যেকের কিউয়ের একটি অংশ দৈবচয়নে নেওয়া হয় এবং পরামর্শ ছাড়া দেখানো হয়। সেই পোস্টগুলো একাধিক জনের কাছে যায়, তাই সেগুলো দিয়ে মতৈক্য ও মডেল দুটোই মাপা যায়। বাকি সব পোস্ট যায় একজনের কাছে।</translation>
    </message>
    <message>
        <source>Share of the queue</source>
        <translation>কিউয়ের অংশ</translation>
    </message>
    <message>
        <source>People for each post</source>
        <translation>প্রতি পোস্টে কতজন</translation>
    </message>
    <message>
        <source>%1 (also %2)</source>
        <translation>%1 (অন্য নাম %2)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>নাম</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>ভূমিকা</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>গ্রুপ</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>লেবেল করা</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>এড়ানো</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>অস্পষ্ট</translation>
    </message>
    <message>
        <source>Make an annotator</source>
        <translation>অ্যানোটেটর করুন</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>সদস্য যোগ করুন</translation>
    </message>
    <message>
        <source>Their name, as it will appear in exports:</source>
        <translation>তাঁর নাম, এক্সপোর্টে যেভাবে দেখাবে:</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>নাম বদলান</translation>
    </message>
    <message>
        <source>Their labels move to the new name.</source>
        <translation>তাঁর লেবেলগুলো নতুন নামে চলে যাবে।</translation>
    </message>
    <message>
        <source>Who is “%1” the same person as? Where both names answered a post, the later answer counts. This can be undone.</source>
        <translation>“%1” আর কে একই ব্যক্তি? দুই নামেই কোনো পোস্টের উত্তর থাকলে পরের উত্তরটি গোনা হবে। এটি আনডু করা যায়।</translation>
    </message>
    <message>
        <source>Which name belongs to a separate person?</source>
        <translation>কোন নামটি আলাদা ব্যক্তির?</translation>
    </message>
    <message>
        <source>The groups that %1 belongs to, with commas between:</source>
        <translation>%1 যেসব গ্রুপে আছেন, কমা দিয়ে আলাদা করে:</translation>
    </message>
    <message>
        <source>Merge two names</source>
        <translation>দুটি নাম একীভূত করুন</translation>
    </message>
    <message>
        <source>Undo a merge</source>
        <translation>একীভূতকরণ আনডু করুন</translation>
    </message>
    <message>
        <source>Counts in gold</source>
        <translation>গোল্ডে গণ্য হয়</translation>
    </message>
    <message>
        <source>Teaches the models</source>
        <translation>মডেলকে শেখায়</translation>
    </message>
</context>
<context>
    <name>crivo::ui::Workspace</name>
    <message>
        <source>Waiting for other work on the project to be saved</source>
        <translation>প্রকল্পের অন্য কাজ সংরক্ষণের অপেক্ষা চলছে</translation>
    </message>
    <message>
        <source>the trainer failed, but labels are saved: see Models</source>
        <translation>ট্রেনার ব্যর্থ, তবে লেবেল সংরক্ষিত আছে: মডেল পাতা দেখুন</translation>
    </message>
</context>
</TS>
