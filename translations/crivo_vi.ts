<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="vi" sourcelanguage="en">
<context>
    <name>AnalysisPage</name>
    <message>
        <source>Analysis</source>
        <translation>Phân tích</translation>
    </message>
    <message>
        <source>Margin of error</source>
        <translation>Biên sai số</translation>
    </message>
    <message>
        <source>Find out what goes with a label</source>
        <translation>Tìm hiểu điều gì đi kèm một nhãn</translation>
    </message>
    <message>
        <source>Choose the columns that may explain a label. An audit, which is a random sample labelled with no suggestions, corrects the model’s predictions. So the results hold for all the posts.</source>
        <translation>Hãy chọn các cột có thể giải thích một nhãn. Mẫu thẩm định, tức mẫu ngẫu nhiên được gán nhãn không có gợi ý, sẽ hiệu chỉnh dự đoán của mô hình. Nhờ vậy kết quả đúng cho mọi bài.</translation>
    </message>
    <message>
        <source>Estimates</source>
        <translation>Ước lượng</translation>
    </message>
    <message>
        <source>Plan for a margin of</source>
        <translation>Biên sai số mong muốn</translation>
    </message>
    <message>
        <source>Numbers the groups in the exported file, and replaces ids that hold names.</source>
        <translation>Đánh số các nhóm trong tệp xuất ra và thay các id có chứa tên.</translation>
    </message>
    <message>
        <source>Draw a random audit…</source>
        <translation>Rút mẫu thẩm định…</translation>
    </message>
    <message>
        <source>Estimating…</source>
        <translation>Đang ước lượng…</translation>
    </message>
    <message>
        <source> points</source>
        <translation> điểm</translation>
    </message>
    <message>
        <source>Share of “%1”, with 95% intervals</source>
        <translation>Tỷ lệ “%1”, với khoảng 95%</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Số hạng</translation>
    </message>
    <message>
        <source>Percentage points</source>
        <translation>Điểm phần trăm</translation>
    </message>
    <message>
        <source>Log-odds</source>
        <translation>Log-odds</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Khoảng 95%</translation>
    </message>
    <message>
        <source>Odds ratio</source>
        <translation>Tỷ số odds</translation>
    </message>
    <message>
        <source>To reach the margin</source>
        <translation>Để đạt biên sai số</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 đến %2</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 đến %3)</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>Xuất ra</translation>
    </message>
    <message>
        <source>Tables (*.csv *.jsonl)</source>
        <translation>Bảng (*.csv *.jsonl)</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Đang xuất</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Đã lưu %1</translation>
    </message>
    <message>
        <source>Export for R or Python…</source>
        <translation>Xuất cho R hoặc Python…</translation>
    </message>
    <message>
        <source>Replace names with pseudonyms</source>
        <translation>Thay tên bằng bí danh</translation>
    </message>
</context>
<context>
    <name>CarePage</name>
    <message>
        <source>Care</source>
        <translation>Tự bảo vệ</translation>
    </message>
    <message>
        <source> min</source>
        <translation> phút</translation>
    </message>
    <message>
        <source>never</source>
        <translation>không bao giờ</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>không giới hạn</translation>
    </message>
    <message>
        <source>Words, with commas between them. A * stands for any ending.</source>
        <translation>Các từ, cách nhau bằng dấu phẩy. Dấu * thay cho phần đuôi bất kỳ.</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Khi đọc</translation>
    </message>
    <message>
        <source>Slurs are the terms of the project&apos;s lexicons, other than the names of targets and sources.</source>
        <translation>Từ miệt thị là các từ khóa trong những bộ từ khóa của dự án, trừ tên các đối tượng và nguồn.</translation>
    </message>
    <message>
        <source>Remind me to take a break after</source>
        <translation>Nhắc tôi nghỉ sau</translation>
    </message>
    <message>
        <source>F12 hides the window&apos;s contents at once, and brings them back.</source>
        <translation>F12 ẩn ngay nội dung cửa sổ, nhấn lần nữa để hiện lại.</translation>
    </message>
    <message>
        <source>Skip posts with these words</source>
        <translation>Bỏ qua bài có các từ này</translation>
    </message>
    <message>
        <source>Skip posts with these labels</source>
        <translation>Bỏ qua bài có các nhãn này</translation>
    </message>
    <message>
        <source>Daily limit on posts that are probably hateful</source>
        <translation>Giới hạn mỗi ngày cho bài có khả năng thù ghét</translation>
    </message>
    <message>
        <source>Skip posts about a group</source>
        <translation>Bỏ qua bài về một nhóm người</translation>
    </message>
    <message>
        <source>Such posts go to someone else before you see them. Your team sees only an ordinary skip.</source>
        <translation>Những bài này được chuyển cho người khác trước khi bạn thấy. Nhóm của bạn chỉ thấy một lần bỏ qua bình thường.</translation>
    </message>
    <message>
        <source>Posts that mention</source>
        <translation>Bài có nhắc đến</translation>
    </message>
    <message>
        <source>Posts that the model would label</source>
        <translation>Bài mà mô hình sẽ gán nhãn</translation>
    </message>
    <message>
        <source>These settings are yours alone. They stay on this computer, and are not part of the project.</source>
        <translation>Các cài đặt này là của riêng bạn. Chúng chỉ nằm trên máy này và không thuộc dự án.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Cover each post until I press a key</source>
        <translation>Che từng bài cho đến khi tôi nhấn phím</translation>
    </message>
    <message>
        <source>Mask slurs</source>
        <translation>Che từ miệt thị</translation>
    </message>
</context>
<context>
    <name>Claiming</name>
    <message>
        <source>No, I am someone else</source>
        <translation>Không, tôi là người khác</translation>
    </message>
    <message>
        <source>Yes, I am that person</source>
        <translation>Đúng, tôi là người đó</translation>
    </message>
    <message>
        <source>Are you the same person?</source>
        <translation>Bạn có phải là người đó không?</translation>
    </message>
    <message>
        <source>This is a copy of the project file of “%1”. Type your name, so that your labels are credited to you. Without one, you can only read and export.</source>
        <translation>Đây là bản sao tệp dự án của “%1”. Hãy nhập tên để nhãn của bạn được ghi cho bạn. Nếu không có tên, bạn chỉ có thể đọc và xuất.</translation>
    </message>
    <message>
        <source>This copy belongs to “%1”. Type the name of the person who will use it from now on.</source>
        <translation>Bản sao này thuộc về “%1”. Hãy nhập tên người sẽ dùng nó từ nay.</translation>
    </message>
    <message>
        <source>Who is using this copy?</source>
        <translation>Ai đang dùng bản sao này?</translation>
    </message>
</context>
<context>
    <name>CodebookPage</name>
    <message>
        <source>Codebook</source>
        <translation>Sổ tay</translation>
    </message>
</context>
<context>
    <name>CodebookView</name>
    <message>
        <source>Nothing in the codebook has these words.</source>
        <translation>Sổ tay không có các từ này.</translation>
    </message>
</context>
<context>
    <name>ConfusionsPage</name>
    <message>
        <source>Confused labels</source>
        <translation>Nhãn bị nhầm</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Đang tìm…</translation>
    </message>
    <message>
        <source>%L1 of %L2 posts</source>
        <translation>%L1 trên %L2 bài</translation>
    </message>
    <message>
        <source>No labels are mixed up</source>
        <translation>Không có nhãn nào bị nhầm</translation>
    </message>
    <message>
        <source>Run a pilot, in which two people or more label the same posts. The labels that they confuse appear here, with the posts and their notes.</source>
        <translation>Hãy chạy một đợt thử, trong đó từ hai người trở lên gán nhãn cùng các bài. Những nhãn họ nhầm lẫn sẽ hiện ở đây, kèm các bài và ghi chú của họ.</translation>
    </message>
    <message>
        <source>Mixed up on %L1 of the %L2 posts that got either label.</source>
        <translation>Bị nhầm ở %L1 trong %L2 bài nhận một trong hai nhãn.</translation>
    </message>
    <message>
        <source>Since the guidelines last changed: %L1 of %L2.</source>
        <translation>Từ lần đổi hướng dẫn gần nhất: %L1 trên %L2.</translation>
    </message>
    <message>
        <source>Show more posts</source>
        <translation>Hiện thêm bài</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Make a rule…</source>
        <translation>Đặt quy tắc…</translation>
    </message>
    <message>
        <source>Ruled: %1</source>
        <translation>Đã phân xử: %1</translation>
    </message>
</context>
<context>
    <name>CrowdPage</name>
    <message>
        <source>Crowd</source>
        <translation>Cộng đồng</translation>
    </message>
    <message>
        <source>New study…</source>
        <translation>Nghiên cứu mới…</translation>
    </message>
    <message>
        <source>No crowd study yet</source>
        <translation>Chưa có nghiên cứu cộng đồng nào</translation>
    </message>
    <message>
        <source>A study is one link for many workers, from a platform such as Prolific. Each agrees to your consent text, labels a set number of posts, and gets a completion code.</source>
        <translation>Một nghiên cứu là một liên kết dùng chung cho nhiều người tham gia, từ một nền tảng như Prolific. Mỗi người chấp nhận bản đồng thuận của bạn, gán nhãn một số bài nhất định rồi nhận mã hoàn thành.</translation>
    </message>
    <message>
        <source>Close the study…</source>
        <translation>Đóng nghiên cứu…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Sửa…</translation>
    </message>
    <message>
        <source>New link…</source>
        <translation>Liên kết mới…</translation>
    </message>
    <message>
        <source>Save the pay list…</source>
        <translation>Lưu danh sách thù lao…</translation>
    </message>
    <message>
        <source>Reopen the study</source>
        <translation>Mở lại nghiên cứu</translation>
    </message>
    <message>
        <source>Worker</source>
        <translation>Người tham gia</translation>
    </message>
    <message>
        <source>Name in the project</source>
        <translation>Tên trong dự án</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Trạng thái</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Đã gán</translation>
    </message>
    <message>
        <source>Checks right</source>
        <translation>Kiểm tra đúng</translation>
    </message>
    <message>
        <source>Saving the study</source>
        <translation>Đang lưu nghiên cứu</translation>
    </message>
    <message>
        <source>There is already a study called “%1”.</source>
        <translation>Đã có nghiên cứu tên “%1”.</translation>
    </message>
    <message>
        <source>Replace the link?</source>
        <translation>Thay liên kết?</translation>
    </message>
    <message>
        <source>The study&apos;s present link will admit no more workers.</source>
        <translation>Liên kết hiện tại của nghiên cứu sẽ không nhận thêm người tham gia.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Thay thế</translation>
    </message>
    <message>
        <source>The study&apos;s link</source>
        <translation>Liên kết của nghiên cứu</translation>
    </message>
    <message>
        <source>Give it to Prolific as the study&apos;s address. Prolific fills in each worker&apos;s id. Crivo cannot show it again.</source>
        <translation>Hãy đưa nó cho Prolific làm địa chỉ của nghiên cứu. Prolific sẽ điền id của từng người tham gia. Crivo không thể hiện lại liên kết này.</translation>
    </message>
    <message>
        <source>Close the study?</source>
        <translation>Đóng nghiên cứu?</translation>
    </message>
    <message>
        <source>Nobody else can join. Workers who have begun get no more posts, and are shown the completion code.</source>
        <translation>Không ai có thể tham gia thêm. Những người đã bắt đầu sẽ không nhận thêm bài và được xem mã hoàn thành.</translation>
    </message>
    <message>
        <source>Close the study</source>
        <translation>Đóng nghiên cứu</translation>
    </message>
    <message>
        <source>Save the pay list</source>
        <translation>Lưu danh sách thù lao</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Bảng (*.csv)</translation>
    </message>
    <message>
        <source>Saving the pay list</source>
        <translation>Đang lưu danh sách thù lao</translation>
    </message>
    <message>
        <source>Saved %1. It names the workers, so keep it apart from the data that you share.</source>
        <translation>Đã lưu %1. Tệp này nêu danh tính người tham gia, nên hãy để riêng khỏi dữ liệu bạn chia sẻ.</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Nghiên cứu</translation>
    </message>
</context>
<context>
    <name>FigureCard</name>
    <message>
        <source>Details</source>
        <translation>Chi tiết</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 đến %2</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Khoảng 95%</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source># For annotators</source>
        <translation># Dành cho người gán nhãn</translation>
    </message>
    <message>
        <source>Posts may hold abuse, slurs and threats. Skip any post and stop at any time. The **Care** tab can make the work lighter.</source>
        <translation>Các bài có thể chứa lời lăng mạ, miệt thị và đe dọa. Bạn có thể bỏ qua bất kỳ bài nào và dừng bất cứ lúc nào. Thẻ **Tự bảo vệ** có thể giúp công việc nhẹ nhàng hơn.</translation>
    </message>
    <message>
        <source>## Labelling</source>
        <translation>## Gán nhãn</translation>
    </message>
    <message>
        <source>Read the post and the dimmed [conversation](conversations.md) above it. Press the key beside a label. Once every question has an answer, it is saved and the next post appears. Where a question takes any number of labels, press **Enter** when you have them all.</source>
        <translation>Hãy đọc bài và [đoạn hội thoại](conversations.md) mờ phía trên. Nhấn phím bên cạnh một nhãn. Khi mọi câu hỏi đã có câu trả lời, kết quả được lưu và bài tiếp theo hiện ra. Với câu hỏi nhận nhiều nhãn, nhấn **Enter** khi đã chọn đủ.</translation>
    </message>
    <message>
        <source>The arrow keys point at each label and show its guideline. **S** leaves a post to someone else. **U** says that it cannot be judged, which sends it to a lead. **F2** adds a note.</source>
        <translation>Các phím mũi tên trỏ vào từng nhãn và hiện hướng dẫn của nhãn đó. **S** để bài lại cho người khác. **U** cho biết không thể đánh giá bài và chuyển bài cho trưởng nhóm. **F2** thêm ghi chú.</translation>
    </message>
    <message>
        <source>## Marking words</source>
        <translation>## Đánh dấu từ</translation>
    </message>
    <message>
        <source>Some questions ask you to mark words in the post. Click a word, or drag over several, and click a mark to take it off. **F3** marks by keyboard, and **-** says that there is nothing to mark. Press **Enter** when you have them all. In a field for your own words, **Ctrl+Enter** saves.</source>
        <translation>Một số câu hỏi yêu cầu bạn đánh dấu từ trong bài. Bấm vào một từ hoặc kéo qua nhiều từ, và bấm vào chỗ đã đánh dấu để bỏ dấu. **F3** đánh dấu bằng bàn phím, còn **-** cho biết không có gì để đánh dấu. Nhấn **Enter** khi đã đánh dấu đủ. Trong ô tự viết, **Ctrl+Enter** sẽ lưu.</translation>
    </message>
    <message>
        <source>## The codebook</source>
        <translation>## Sổ tay</translation>
    </message>
    <message>
        <source>The codebook beside the post says what each label means, with examples. **Ctrl+F** searches it, and the Codebook tab shows it in full. When a lead revises it, you are shown what changed.</source>
        <translation>Sổ tay bên cạnh bài giải thích ý nghĩa từng nhãn, kèm ví dụ. **Ctrl+F** tìm trong sổ tay, và thẻ Sổ tay hiện toàn bộ nội dung. Khi trưởng nhóm sửa sổ tay, bạn sẽ được xem những gì đã đổi.</translation>
    </message>
    <message>
        <source>## Suggestions</source>
        <translation>## Gợi ý</translation>
    </message>
    <message>
        <source>A dashed label is the model&apos;s suggestion, with its probability, and the words behind it are underlined. **Enter** accepts it, and another label&apos;s key overrides it. The model suggests a rare label even when it is less likely than not, since it would otherwise miss most of them. Your judgement is what counts.</source>
        <translation>Nhãn có viền nét đứt là gợi ý của mô hình, kèm xác suất, và những từ dẫn đến gợi ý được gạch chân. **Enter** chấp nhận gợi ý, còn phím của nhãn khác sẽ thay thế nó. Mô hình gợi ý nhãn hiếm ngay cả khi xác suất dưới một nửa, vì nếu không nó sẽ bỏ sót phần lớn. Đánh giá của bạn mới là điều quyết định.</translation>
    </message>
    <message>
        <source>Some posts show no suggestion. They measure how well people agree and how common each label is, so treat them like any other. You never see anyone else&apos;s answer while you label.</source>
        <translation>Một số bài không có gợi ý. Chúng dùng để đo độ đồng thuận và mức phổ biến của từng nhãn, nên hãy xử lý như mọi bài khác. Khi gán nhãn, bạn không bao giờ thấy câu trả lời của người khác.</translation>
    </message>
    <message>
        <source>## Practice and feedback</source>
        <translation>## Luyện tập và phản hồi</translation>
    </message>
    <message>
        <source>You may start with practice posts. After each answer, the post stays and shows the team&apos;s answer, with an explanation. **Enter** goes on. If there is a pass mark, only your first answer to each post counts.</source>
        <translation>Có thể bạn sẽ bắt đầu bằng các bài luyện tập. Sau mỗi câu trả lời, bài vẫn ở đó và hiện đáp án của nhóm, kèm lời giải thích. Nhấn **Enter** để tiếp tục. Nếu có mức đạt, chỉ câu trả lời đầu tiên của bạn cho mỗi bài được tính.</translation>
    </message>
    <message>
        <source>A lead can reply to your note, or give the reason for a decision on a post that you answered. **New feedback** then appears at the top of the page, and **F4** shows it on that post.</source>
        <translation>Trưởng nhóm có thể hồi đáp ghi chú của bạn, hoặc nêu lý do của quyết định về một bài bạn đã trả lời. Khi đó **Phản hồi mới** hiện ở đầu trang, và **F4** mở phản hồi trên bài đó.</translation>
    </message>
    <message>
        <source>## Changing your mind</source>
        <translation>## Khi đổi ý</translation>
    </message>
    <message>
        <source>**Ctrl+Z** undoes, as far back as you like, also after a restart. **←** goes back through your posts, and **Esc** returns to the queue. The Posts page finds your posts by word, label or state, the skipped ones too.</source>
        <translation>**Ctrl+Z** hoàn tác bao nhiêu bước tùy ý, kể cả sau khi khởi động lại. **←** lùi qua các bài của bạn, và **Esc** trở về hàng đợi. Trang Bài đăng tìm bài của bạn theo từ, nhãn hoặc trạng thái, kể cả bài đã bỏ qua.</translation>
    </message>
    <message>
        <source>Every answer is on disk before the next post appears. If it cannot be saved, the post stays and Crivo says why. If a lead changes the codebook or the scheme, you keep the answer that you are working on.</source>
        <translation>Mỗi câu trả lời được ghi vào đĩa trước khi bài tiếp theo hiện ra. Nếu không lưu được, bài vẫn ở đó và Crivo cho biết lý do. Nếu sổ tay hoặc lược đồ thay đổi, câu trả lời bạn đang làm vẫn được giữ.</translation>
    </message>
    <message>
        <source>## Care</source>
        <translation>## Tự bảo vệ</translation>
    </message>
    <message>
        <source>These settings stay on your computer. They are not in the project, and are never synced. They also cover and mask posts on the Posts and Review pages.</source>
        <translation>Các cài đặt này chỉ nằm trên máy của bạn. Chúng không thuộc dự án và không bao giờ được đồng bộ. Chúng cũng che bài và che từ miệt thị ở các trang Bài đăng và Rà soát.</translation>
    </message>
    <message>
        <source>- Cover each post until you press a key.
- Mask the slurs that the project&apos;s lexicons list.
- Be reminded to take a break, after 50 minutes unless you say otherwise.
- Stop for the day after so many likely-hateful posts.
- Pass on a target group, by words or by the model&apos;s label. Its posts go to someone else, as an ordinary skip.</source>
        <translation>- Che từng bài cho đến khi bạn nhấn phím.
- Che các từ miệt thị có trong những bộ từ khóa của dự án.
- Được nhắc nghỉ, sau 50 phút nếu bạn không chọn khác.
- Dừng trong ngày sau một số bài có thể thù ghét.
- Tránh bài về một nhóm đối tượng, theo từ hoặc theo nhãn của mô hình. Các bài đó được chuyển cho người khác, như khi bỏ qua bình thường.</translation>
    </message>
    <message>
        <source>**F12** hides the window&apos;s contents at once. People who share one account on a computer can open each other&apos;s settings.</source>
        <translation>**F12** ẩn ngay nội dung cửa sổ. Những người dùng chung một tài khoản trên máy có thể mở cài đặt của nhau.</translation>
    </message>
    <message>
        <source>## Your own way</source>
        <translation>## Theo cách của bạn</translation>
    </message>
    <message>
        <source>**Ctrl+P** changes who is labelling. The View menu has light and dark, the size of text, and the language. All but English are model-translated. The Help tab lists the keys and changes them.</source>
        <translation>**Ctrl+P** đổi người đang gán nhãn. Trình đơn Xem có giao diện sáng và tối, cỡ chữ và ngôn ngữ. Ngoài tiếng Anh, các ngôn ngữ đều do mô hình dịch. Thẻ Trợ giúp liệt kê các phím và cho phép đổi chúng.</translation>
    </message>
</context>
<context>
    <name>HelpPage</name>
    <message>
        <source>Help</source>
        <translation>Trợ giúp</translation>
    </message>
    <message>
        <source>The annotator&apos;s guide</source>
        <translation>Hướng dẫn cho người gán nhãn</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Phím</translation>
    </message>
    <message>
        <source>Restore the usual keys</source>
        <translation>Khôi phục phím mặc định</translation>
    </message>
    <message>
        <source>Change the key…</source>
        <translation>Đổi phím…</translation>
    </message>
    <message>
        <source>Go to a page</source>
        <translation>Đến một trang</translation>
    </message>
    <message>
        <source>Ctrl+1, 2, …</source>
        <translation>Ctrl+1, 2, …</translation>
    </message>
    <message>
        <source>Go to the next tab</source>
        <translation>Sang thẻ tiếp theo</translation>
    </message>
    <message>
        <source>Ctrl+Tab</source>
        <translation>Ctrl+Tab</translation>
    </message>
    <message>
        <source>Change who is labelling</source>
        <translation>Đổi người đang gán nhãn</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>Hide everything, or show it again</source>
        <translation>Ẩn tất cả hoặc hiện lại</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Để</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>Nhấn</translation>
    </message>
    <message>
        <source>That key is the same on every page, and cannot be changed.</source>
        <translation>Phím đó dùng chung cho mọi trang và không đổi được.</translation>
    </message>
    <message>
        <source>Press the new key</source>
        <translation>Nhấn phím mới</translation>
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
        <translation>%1: %2, từ %3 đến %4</translation>
    </message>
    <message>
        <source>%1: no estimate</source>
        <translation>%1: không có ước lượng</translation>
    </message>
</context>
<context>
    <name>InvitationsPage</name>
    <message>
        <source>Invitations</source>
        <translation>Lời mời</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>Chỉ máy này</translation>
    </message>
    <message>
        <source>The local network</source>
        <translation>Mạng cục bộ</translation>
    </message>
    <message>
        <source>Anywhere, with my certificate</source>
        <translation>Mọi nơi, với chứng chỉ của tôi</translation>
    </message>
    <message>
        <source>Anywhere, through a reverse proxy</source>
        <translation>Mọi nơi, qua proxy ngược</translation>
    </message>
    <message>
        <source>any</source>
        <translation>bất kỳ</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Cổng</translation>
    </message>
    <message>
        <source>The page&apos;s address</source>
        <translation>Địa chỉ của trang</translation>
    </message>
    <message>
        <source>Labelling in a browser</source>
        <translation>Gán nhãn trong trình duyệt</translation>
    </message>
    <message>
        <source>Stop serving</source>
        <translation>Dừng phục vụ</translation>
    </message>
    <message>
        <source>Start serving</source>
        <translation>Bắt đầu phục vụ</translation>
    </message>
    <message>
        <source>Serving at %1, for as long as this project is open.</source>
        <translation>Đang phục vụ tại %1, chừng nào dự án này còn mở.</translation>
    </message>
    <message>
        <source>People whom you invite label on any computer or phone, with nothing to install. They get only their own posts.</source>
        <translation>Người bạn mời có thể gán nhãn trên mọi máy tính hay điện thoại mà không cần cài gì. Họ chỉ nhận các bài của mình.</translation>
    </message>
    <message>
        <source>Browsers will warn that they do not know the certificate. It is Crivo&apos;s if its SHA-256 fingerprint is:</source>
        <translation>Trình duyệt sẽ cảnh báo rằng nó không biết chứng chỉ này. Đó là chứng chỉ của Crivo nếu dấu vân tay SHA-256 là:</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Trạng thái</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation>Lần cuối truy cập</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Đã gán</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Gác lại</translation>
    </message>
    <message>
        <source>Online: %L1</source>
        <translation>Trực tuyến: %L1</translation>
    </message>
    <message>
        <source>Enter the address at which annotators will find the page.</source>
        <translation>Hãy nhập địa chỉ mà người gán nhãn sẽ dùng để vào trang.</translation>
    </message>
    <message>
        <source>The certificate chain</source>
        <translation>Chuỗi chứng chỉ</translation>
    </message>
    <message>
        <source>Its private key</source>
        <translation>Khóa riêng của nó</translation>
    </message>
    <message>
        <source>Invite someone</source>
        <translation>Mời một người</translation>
    </message>
    <message>
        <source>Their name, as it will appear in exports:</source>
        <translation>Tên người đó, như sẽ hiện trong tệp xuất:</translation>
    </message>
    <message>
        <source>Replace the link?</source>
        <translation>Thay liên kết?</translation>
    </message>
    <message>
        <source>The link that %1 has now will stop working.</source>
        <translation>Liên kết mà %1 đang có sẽ ngừng hoạt động.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Thay thế</translation>
    </message>
    <message>
        <source>The link for %1</source>
        <translation>Liên kết cho %1</translation>
    </message>
    <message>
        <source>Whoever has it labels under this name, so send it privately. Crivo cannot show it again.</source>
        <translation>Ai có liên kết này sẽ gán nhãn dưới tên này, nên hãy gửi riêng. Crivo không thể hiện lại nó.</translation>
    </message>
    <message>
        <source>Revoke the link?</source>
        <translation>Thu hồi liên kết?</translation>
    </message>
    <message>
        <source>%1 can then see no more posts. Their answers stay.</source>
        <translation>%1 sẽ không xem được bài nào nữa. Các câu trả lời của họ vẫn được giữ.</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Thu hồi</translation>
    </message>
    <message>
        <source>From where the page can be reached</source>
        <translation>Có thể truy cập trang từ đâu</translation>
    </message>
    <message>
        <source>Invite someone…</source>
        <translation>Mời một người…</translation>
    </message>
    <message>
        <source>New link…</source>
        <translation>Liên kết mới…</translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation>Thu hồi…</translation>
    </message>
</context>
<context>
    <name>KeyMap</name>
    <message>
        <source>%1 already has a use: “%2”. Choose another key.</source>
        <translation>%1 đã được dùng cho “%2”. Hãy chọn phím khác.</translation>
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
        <translation>Bài đăng</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Tiêu chí</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Mô hình</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Con người</translation>
    </message>
</context>
<context>
    <name>LexiconsPage</name>
    <message>
        <source>Lexicons</source>
        <translation>Bộ từ khóa</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Tạo mới…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Nhập…</translation>
    </message>
    <message>
        <source>Import a lexicon…</source>
        <translation>Nhập bộ từ khóa…</translation>
    </message>
    <message>
        <source>No lexicon yet</source>
        <translation>Chưa có bộ từ khóa</translation>
    </message>
    <message>
        <source>A lexicon lists words that name targets, sources of hate or insults, and narrows the pool to the posts that have them. Import a list, or start a new one.</source>
        <translation>Bộ từ khóa liệt kê các từ chỉ đối tượng, nguồn thù ghét hoặc lời lăng mạ, và thu hẹp kho bài về những bài có các từ đó. Hãy nhập một danh sách hoặc tạo mới.</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Từ khóa</translation>
    </message>
    <message>
        <source>A word or phrase. End it with * for any ending</source>
        <translation>Từ hoặc cụm từ. Thêm * ở cuối để khớp mọi phần đuôi</translation>
    </message>
    <message>
        <source>A new term</source>
        <translation>Từ khóa mới</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Loại</translation>
    </message>
    <message>
        <source>Masking…</source>
        <translation>Che từ…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Xuất…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Xóa…</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Thêm</translation>
    </message>
    <message>
        <source>Show the posts with this term</source>
        <translation>Xem các bài có từ khóa này</translation>
    </message>
    <message>
        <source>Remove this term</source>
        <translation>Bỏ từ khóa này</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>Được đánh dấu</translation>
    </message>
    <message>
        <source>Marked as spans, or far more common in posts with %1 than in others.</source>
        <translation>Được đánh dấu thành đoạn, hoặc phổ biến trong bài có %1 hơn hẳn các bài khác.</translation>
    </message>
    <message>
        <source>Far more common in posts with %1 than in the other labelled ones.</source>
        <translation>Phổ biến trong bài có %1 hơn hẳn các bài đã gán nhãn khác.</translation>
    </message>
    <message>
        <source>None yet. They come once more posts have %1.</source>
        <translation>Chưa có. Chúng sẽ hiện khi có thêm bài mang %1.</translation>
    </message>
    <message>
        <source>This deletes “%1” and the pool&apos;s conditions that use it. Earlier phases stay as they are.</source>
        <translation>Thao tác này xóa “%1” và các điều kiện của kho bài dùng đến nó. Các đợt trước giữ nguyên.</translation>
    </message>
    <message>
        <source>Suggested terms</source>
        <translation>Từ khóa gợi ý</translation>
    </message>
    <message>
        <source>Add to the lexicon</source>
        <translation>Thêm vào bộ từ khóa</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Từ khóa</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Số bài</translation>
    </message>
    <message>
        <source>Posts with “%1”</source>
        <translation>Các bài có “%1”</translation>
    </message>
    <message>
        <source>New lexicon</source>
        <translation>Bộ từ khóa mới</translation>
    </message>
    <message>
        <source>Its name:</source>
        <translation>Tên:</translation>
    </message>
    <message>
        <source>Import a lexicon</source>
        <translation>Nhập bộ từ khóa</translation>
    </message>
    <message>
        <source>Lists and tables (*.txt *.csv *.tsv *.xlsx *.ods *.json *.jsonl);;All files (*)</source>
        <translation>Danh sách và bảng (*.txt *.csv *.tsv *.xlsx *.ods *.json *.jsonl);;Mọi tệp (*)</translation>
    </message>
    <message>
        <source>Which column has the terms?</source>
        <translation>Cột nào chứa các từ khóa?</translation>
    </message>
    <message>
        <source>Export the lexicon</source>
        <translation>Xuất bộ từ khóa</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Bảng (*.csv)</translation>
    </message>
    <message>
        <source>Which categories are slurs?</source>
        <translation>Những loại nào là từ miệt thị?</translation>
    </message>
    <message>
        <source>Their terms are masked for annotators who ask for that, and so are terms with no category.</source>
        <translation>Từ khóa của các loại này được che với người gán nhãn có yêu cầu, và từ khóa không có loại cũng vậy.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
    <message>
        <source>Delete the lexicon</source>
        <translation>Xóa bộ từ khóa</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Lexicon</source>
        <translation>Bộ từ khóa</translation>
    </message>
    <message>
        <source>The new term&apos;s category</source>
        <translation>Loại của từ khóa mới</translation>
    </message>
</context>
<context>
    <name>MachineLabelsPage</name>
    <message>
        <source>Machine labels</source>
        <translation>Nhãn máy</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Độ chính xác</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>What the audit must certify</source>
        <translation>Điều mẫu thẩm định phải chứng nhận</translation>
    </message>
    <message>
        <source>Precision at least</source>
        <translation>Độ chính xác tối thiểu</translation>
    </message>
    <message>
        <source>Test the audit</source>
        <translation>Kiểm định mẫu</translation>
    </message>
    <message>
        <source>Precision against posts labelled</source>
        <translation>Độ chính xác theo số bài được gán nhãn</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>Bỏ sót</translation>
    </message>
    <message>
        <source>The audit is a random sample, labelled with no suggestions. The model labels only the posts for which the audit proves both limits, at 95% confidence. People label the rest. You can try other limits as often as you like.</source>
        <translation>Mẫu thẩm định là mẫu ngẫu nhiên, được gán nhãn không có gợi ý. Mô hình chỉ gán nhãn những bài mà mẫu thẩm định chứng minh được cả hai giới hạn, với độ tin cậy 95%. Phần còn lại do người gán. Bạn có thể thử giới hạn khác bao nhiêu lần tùy ý.</translation>
    </message>
    <message>
        <source>Misses at most</source>
        <translation>Bỏ sót tối đa</translation>
    </message>
    <message>
        <source>Pick any point: the limits hold for all of them at once. To see more points, allow more misses.</source>
        <translation>Hãy chọn điểm bất kỳ: các giới hạn đúng cho mọi điểm cùng lúc. Để thấy thêm điểm, hãy cho phép bỏ sót nhiều hơn.</translation>
    </message>
    <message>
        <source>Misses are the share of all posts with %1 that get another label.</source>
        <translation>Bỏ sót là tỷ lệ nhận nhãn khác trong số mọi bài có %1.</translation>
    </message>
    <message>
        <source>Machine labels for “%1”</source>
        <translation>Nhãn máy cho “%1”</translation>
    </message>
    <message>
        <source>They are kept apart from people&apos;s labels, and exported only on request.</source>
        <translation>Nhãn máy được giữ tách khỏi nhãn của người và chỉ xuất khi có yêu cầu.</translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation>Thu hồi…</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Nhãn</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Số bài</translation>
    </message>
    <message>
        <source>Testing the audit</source>
        <translation>Đang kiểm định mẫu</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Chưa được</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Ngoài tầm với</translation>
    </message>
    <message>
        <source>Draw a random audit…</source>
        <translation>Rút mẫu thẩm định…</translation>
    </message>
    <message>
        <source>Certified: %L1 of the %L2 unlabelled posts</source>
        <translation>Được chứng nhận: %L1 trong %L2 bài chưa gán nhãn</translation>
    </message>
    <message>
        <source>Give these labels</source>
        <translation>Gán các nhãn này</translation>
    </message>
    <message>
        <source>Withdraw the machine labels</source>
        <translation>Thu hồi nhãn máy</translation>
    </message>
    <message>
        <source>Their posts become unlabelled again. People&apos;s labels stay as they are.</source>
        <translation>Các bài đó sẽ trở lại trạng thái chưa gán nhãn. Nhãn của người vẫn giữ nguyên.</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Thu hồi</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Tiêu chí</translation>
    </message>
    <message>
        <source>Posts labelled</source>
        <translation>Số bài được gán nhãn</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>%1 Its last good backup is from %2. “crivo restore” makes a new project from it.</source>
        <translation>%1 Bản sao lưu nguyên vẹn gần nhất được tạo lúc %2. “crivo restore” sẽ tạo dự án mới từ bản đó.</translation>
    </message>
    <message>
        <source>Waiting for another program to finish writing to the project…</source>
        <translation>Đang chờ chương trình khác ghi xong vào dự án…</translation>
    </message>
    <message>
        <source>Done, but the automatic backup was not made. %1</source>
        <translation>Đã xong, nhưng chưa tạo được bản sao lưu tự động. %1</translation>
    </message>
    <message>
        <source>Posts given to %1: %2</source>
        <translation>Số bài giao cho %1: %2</translation>
    </message>
    <message>
        <source>Machine labels withdrawn: %L1</source>
        <translation>Số nhãn máy đã thu hồi: %L1</translation>
    </message>
    <message>
        <source>%1 has no such backup. Its backups are in the folder %1.backups.</source>
        <translation>%1 không có bản sao lưu đó. Các bản sao lưu nằm trong thư mục %1.backups.</translation>
    </message>
    <message>
        <source>That is the project as it was at %1.</source>
        <translation>Đó là dự án ở thời điểm %1.</translation>
    </message>
    <message>
        <source>No corpus is borrowed.</source>
        <translation>Chưa mượn ngữ liệu nào.</translation>
    </message>
    <message>
        <source>Nothing has been compared on this dimension yet. Leave out --last.</source>
        <translation>Chưa có so sánh nào trên tiêu chí này. Hãy bỏ --last.</translation>
    </message>
    <message>
        <source>%1 Start that with “crivo train”.</source>
        <translation>%1 Hãy bắt đầu việc đó bằng “crivo train”.</translation>
    </message>
    <message>
        <source>There is no display, so the demo runs on the command line.</source>
        <translation>Không có màn hình nên bản demo chạy trên dòng lệnh.</translation>
    </message>
    <message>
        <source>Downloading %1 (%2).</source>
        <translation>Đang tải %1 (%2).</translation>
    </message>
    <message>
        <source>The project has no encoder. “crivo encoder PROJECT default” fetches one.</source>
        <translation>Dự án chưa có bộ mã hóa. “crivo encoder PROJECT default” sẽ tải một bộ về.</translation>
    </message>
    <message>
        <source>The project&apos;s encoder, %1, is not on this machine. Name it to fetch it.</source>
        <translation>Máy này chưa có bộ mã hóa %1 của dự án. Hãy nêu tên nó để tải về.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has embedded %Ln post(s).</source>
        <translation>
            <numerusform>%1 đã nhúng %Ln bài.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1, of which labelled: %L2</source>
        <translation>%L1, trong đó đã gán nhãn: %L2</translation>
    </message>
    <message>
        <source>Posts that this would erase permanently: %1. Add --yes to go ahead.</source>
        <translation>Số bài sẽ bị xóa vĩnh viễn: %1. Thêm --yes để tiếp tục.</translation>
    </message>
    <message>
        <source>Posts erased: %1.</source>
        <translation>Số bài đã xóa vĩnh viễn: %1.</translation>
    </message>
    <message>
        <source>The text may still be here:</source>
        <translation>Văn bản có thể vẫn còn ở đây:</translation>
    </message>
    <message>
        <source>Switched on: %1</source>
        <translation>Đã bật: %1</translation>
    </message>
    <message>
        <source>There is no import %1. Leave out --undo to list them.</source>
        <translation>Không có lần nhập %1. Hãy bỏ --undo để xem danh sách.</translation>
    </message>
    <message>
        <source>%1 To do so all the same, add --discard-labels.</source>
        <translation>%1 Nếu vẫn muốn làm, hãy thêm --discard-labels.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 tại %2</translation>
    </message>
    <message>
        <source>No language model is set up.</source>
        <translation>Chưa thiết lập mô hình ngôn ngữ nào.</translation>
    </message>
    <message>
        <source>There are no such labels to show.</source>
        <translation>Không có nhãn nào như vậy để hiện.</translation>
    </message>
    <message>
        <source>Nothing has been sent. To go ahead, add --send.</source>
        <translation>Chưa gửi gì cả. Để tiến hành, hãy thêm --send.</translation>
    </message>
    <message>
        <source>No language model has labelled anything here.</source>
        <translation>Chưa có mô hình ngôn ngữ nào gán nhãn ở đây.</translation>
    </message>
    <message>
        <source>The lexicon “%1” has no term “%2”. Check its spelling.</source>
        <translation>Bộ từ khóa “%1” không có từ khóa “%2”. Hãy kiểm tra chính tả.</translation>
    </message>
    <message>
        <source>“%1” is answered with free text, which no model predicts.</source>
        <translation>“%1” được trả lời bằng văn bản tự do, thứ không mô hình nào dự đoán.</translation>
    </message>
    <message>
        <source>No model had %1 labels. “crivo models” lists them.</source>
        <translation>Không có mô hình nào học từ %1 nhãn. “crivo models” liệt kê các mô hình.</translation>
    </message>
    <message>
        <source>Only the built-in schemes are translated. Leave out --language.</source>
        <translation>Chỉ các lược đồ có sẵn mới được dịch. Hãy bỏ --language.</translation>
    </message>
    <message>
        <source>Made %1. Add posts with “crivo import”.</source>
        <translation>Đã tạo %1. Thêm bài đăng bằng “crivo import”.</translation>
    </message>
    <message>
        <source>%1 gets no real work before passing the practice. Status: %2.</source>
        <translation>%1 chưa được giao việc thật khi chưa đạt phần luyện tập. Trạng thái: %2.</translation>
    </message>
    <message>
        <source>The queue is empty.</source>
        <translation>Hàng đợi trống.</translation>
    </message>
    <message numerus="yes">
        <source>The queue has only %n post(s) left.</source>
        <translation>
            <numerusform>Hàng đợi chỉ còn %n bài.</numerusform>
        </translation>
    </message>
    <message>
        <source>No phase is open. Plan one first.</source>
        <translation>Không có đợt nào đang mở. Hãy lập một đợt trước.</translation>
    </message>
    <message>
        <source>Open posts taken back: %L1</source>
        <translation>Số bài chưa xong đã thu lại: %L1</translation>
    </message>
    <message>
        <source>Posts moved: %L1</source>
        <translation>Số bài đã chuyển: %L1</translation>
    </message>
    <message>
        <source>--threshold takes a probability or STRATUM=PROBABILITY, not “%1”.</source>
        <translation>--threshold nhận một xác suất hoặc STRATUM=PROBABILITY, không nhận “%1”.</translation>
    </message>
    <message>
        <source>Say what the phase should be, as in --size 500 --strategy random --annotators ana,ben. --dry-run shows the one that Crivo proposes.</source>
        <translation>Hãy mô tả đợt cần lập, ví dụ --size 500 --strategy random --annotators ana,ben. --dry-run cho xem đợt mà Crivo đề xuất.</translation>
    </message>
    <message>
        <source>This is a dry run. Nothing was changed.</source>
        <translation>Đây là lần chạy thử. Không có gì thay đổi.</translation>
    </message>
    <message>
        <source>The last phase was not complete. Open posts taken back: %L1</source>
        <translation>Đợt trước chưa hoàn tất. Số bài chưa xong đã thu lại: %L1</translation>
    </message>
    <message>
        <source>All posts of phase %1 are answered, so the deep loop learns from it first. --no-train skips that.</source>
        <translation>Mọi bài của đợt %1 đã được trả lời, nên vòng học sâu học từ đợt này trước. --no-train bỏ qua bước đó.</translation>
    </message>
    <message>
        <source>%1 The filter plans this phase without it.</source>
        <translation>%1 Bộ lọc sẽ lập đợt này mà không dùng đến nó.</translation>
    </message>
    <message>
        <source>Phase %1: %2</source>
        <translation>Đợt %1: %2</translation>
    </message>
    <message>
        <source>There is no phase yet. Plan one with `crivo phase`.</source>
        <translation>Chưa có đợt nào. Hãy lập một đợt bằng `crivo phase`.</translation>
    </message>
    <message>
        <source>--where takes COLUMN=VALUE, not “%1”.</source>
        <translation>--where nhận COLUMN=VALUE, không nhận “%1”.</translation>
    </message>
    <message>
        <source>To draw a random audit: crivo next PROJECT --goal audit --count 400 --annotator NAME</source>
        <translation>Để rút mẫu thẩm định ngẫu nhiên: crivo next PROJECT --goal audit --count 400 --annotator NAME</translation>
    </message>
    <message>
        <source>The report is written as HTML, so end the name %1 with .html. For a PDF, print that, or use the window&apos;s Report page.</source>
        <translation>Báo cáo được ghi dưới dạng HTML, nên tên %1 cần kết thúc bằng .html. Để có PDF, hãy in tệp đó hoặc dùng trang Báo cáo trong cửa sổ.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Đã lưu %1</translation>
    </message>
    <message>
        <source>Listed %L1 of %L2.</source>
        <translation>Đã liệt kê %L1/%L2.</translation>
    </message>
    <message>
        <source>“%1” has several labels, so write each span as [start, end, &quot;label&quot;].</source>
        <translation>“%1” có nhiều nhãn, nên hãy viết mỗi đoạn dưới dạng [đầu, cuối, &quot;nhãn&quot;].</translation>
    </message>
    <message>
        <source>Give an answer as DIM=LABEL, or --withdraw.</source>
        <translation>Hãy đưa câu trả lời dạng DIM=LABEL, hoặc dùng --withdraw.</translation>
    </message>
    <message>
        <source>You have yet to answer this post blind. Answer it first.</source>
        <translation>Bạn còn phải trả lời độc lập bài này. Hãy trả lời trước.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Đã lưu.</translation>
    </message>
    <message>
        <source>“%1” names no dimension. Write it as DIM=LABEL.</source>
        <translation>“%1” không nêu tiêu chí nào. Hãy viết dạng DIM=LABEL.</translation>
    </message>
    <message>
        <source>%1 has not answered “%2” for this post.</source>
        <translation>%1 chưa trả lời “%2” cho bài này.</translation>
    </message>
    <message>
        <source>“%1” is now the label to find.</source>
        <translation>“%1” giờ là nhãn cần tìm.</translation>
    </message>
    <message>
        <source>Posts sent back: %1</source>
        <translation>Số bài đã trả lại: %1</translation>
    </message>
    <message>
        <source>This copy has not been synced here before. Give the team&apos;s folder or server.</source>
        <translation>Bản sao này chưa từng được đồng bộ ở đây. Hãy nêu thư mục hoặc máy chủ của nhóm.</translation>
    </message>
    <message>
        <source>Give the server first, and then the project file to make.</source>
        <translation>Hãy nêu máy chủ trước, rồi đến tệp dự án cần tạo.</translation>
    </message>
    <message>
        <source>Made %1 for %2.</source>
        <translation>Đã tạo %1 cho %2.</translation>
    </message>
    <message>
        <source>This copy now belongs to %1.</source>
        <translation>Bản sao này giờ thuộc về %1.</translation>
    </message>
    <message>
        <source>These new roles have no password: %1. If the server asks for one, run this again with --passwords.</source>
        <translation>Các vai trò mới này chưa có mật khẩu: %1. Nếu máy chủ đòi mật khẩu, hãy chạy lại với --passwords.</translation>
    </message>
    <message>
        <source>There is no deep model %1. “crivo train --history” lists them.</source>
        <translation>Không có mô hình sâu %1. “crivo train --history” liệt kê các mô hình.</translation>
    </message>
    <message>
        <source>crivo-trainer has no job “%1”. Install Crivo again.</source>
        <translation>crivo-trainer không có tác vụ “%1”. Hãy cài lại Crivo.</translation>
    </message>
    <message>
        <source>The encoder in %1 is damaged, or is not the version that the project chose. Choose the encoder again.</source>
        <translation>Bộ mã hóa trong %1 bị hỏng hoặc không đúng phiên bản mà dự án đã chọn. Hãy chọn lại bộ mã hóa.</translation>
    </message>
    <message>
        <source>There is no display to open the window on. “crivo --help” lists the commands, which need none.</source>
        <translation>Không có màn hình để mở cửa sổ. “crivo --help” liệt kê các lệnh, vốn không cần màn hình.</translation>
    </message>
    <message>
        <source>Usable replies: %L1</source>
        <translation>Phản hồi dùng được: %L1</translation>
    </message>
    <message>
        <source>Discarded, as outside the scheme or no translation: %L1</source>
        <translation>Bị loại vì nằm ngoài lược đồ hoặc không phải bản dịch: %L1</translation>
    </message>
    <message>
        <source>Refused by the model or its content filter: %L1</source>
        <translation>Bị mô hình hoặc bộ lọc nội dung của nó từ chối: %L1</translation>
    </message>
    <message>
        <source>Discarded, as cut off: %L1</source>
        <translation>Bị loại vì bị cắt dở: %L1</translation>
    </message>
    <message>
        <source>Turned down by the server, perhaps as too long: %L1</source>
        <translation>Bị máy chủ từ chối, có thể vì quá dài: %L1</translation>
    </message>
    <message>
        <source>Timed out: %L1</source>
        <translation>Hết thời gian chờ: %L1</translation>
    </message>
    <message>
        <source>Known from an earlier run, and not sent again: %L1</source>
        <translation>Đã có từ lần chạy trước nên không gửi lại: %L1</translation>
    </message>
    <message>
        <source>The language model&apos;s address must start with http:// or https:// and name a server.</source>
        <translation>Địa chỉ của mô hình ngôn ngữ phải bắt đầu bằng http:// hoặc https:// và có tên máy chủ.</translation>
    </message>
    <message>
        <source>The address must hold no password or key, and no query but api-version. Put a key in the environment variable %1.</source>
        <translation>Địa chỉ không được chứa mật khẩu hay khóa, và không có tham số nào ngoài api-version. Hãy đặt khóa vào biến môi trường %1.</translation>
    </message>
    <message>
        <source>no reply came in time</source>
        <translation>không có phản hồi kịp thời</translation>
    </message>
    <message>
        <source>%1 (through the proxy %2)</source>
        <translation>%1 (qua proxy %2)</translation>
    </message>
    <message>
        <source>The language model at %1 did not answer: %2. Check the address, and that its server is running.</source>
        <translation>Mô hình ngôn ngữ tại %1 không trả lời: %2. Hãy kiểm tra địa chỉ và xem máy chủ có đang chạy không.</translation>
    </message>
    <message>
        <source>%1 wants a valid key. Put one in the environment variable %2.</source>
        <translation>%1 cần một khóa hợp lệ. Hãy đặt khóa vào biến môi trường %2.</translation>
    </message>
    <message>
        <source>%1 redirects elsewhere, and posts go only to the address that you gave. If you trust the other address, give that one.</source>
        <translation>%1 chuyển hướng sang nơi khác, mà bài đăng chỉ được gửi đến địa chỉ bạn đã nêu. Nếu bạn tin địa chỉ kia, hãy nêu địa chỉ đó.</translation>
    </message>
    <message>
        <source>The model at %1 never finishes its replies. Choose one that reasons less.</source>
        <translation>Mô hình tại %1 không bao giờ trả lời xong. Hãy chọn mô hình suy luận ít hơn.</translation>
    </message>
    <message>
        <source>%1 does not answer as a chat API does. Check the address.</source>
        <translation>%1 không trả lời như một API trò chuyện. Hãy kiểm tra địa chỉ.</translation>
    </message>
    <message>
        <source>%1 is busy or failing (%2). Try again later.</source>
        <translation>%1 đang bận hoặc gặp lỗi (%2). Hãy thử lại sau.</translation>
    </message>
    <message>
        <source>%1 turns the requests down (%2). Check the address and the model&apos;s name.</source>
        <translation>%1 từ chối các yêu cầu (%2). Hãy kiểm tra địa chỉ và tên mô hình.</translation>
    </message>
    <message>
        <source>Could not write %1. Check that its disk has room and is writable.</source>
        <translation>Không ghi được %1. Hãy kiểm tra xem ổ đĩa còn chỗ và cho phép ghi không.</translation>
    </message>
    <message>
        <source>The thesaurus is not in UTF-8. Save it so, and try again.</source>
        <translation>Từ điển đồng nghĩa không ở dạng UTF-8. Hãy lưu thành UTF-8 rồi thử lại.</translation>
    </message>
    <message>
        <source>The thesaurus has no synonyms. Give each group a line, with commas between its words.</source>
        <translation>Từ điển đồng nghĩa không có từ đồng nghĩa nào. Hãy viết mỗi nhóm từ trên một dòng, các từ cách nhau bằng dấu phẩy.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Đã hủy. Không có gì thay đổi.</translation>
    </message>
    <message>
        <source>Cannot remove embeddings from %1: %2. Delete that file.</source>
        <translation>Không gỡ được vectơ nhúng khỏi %1: %2. Hãy xóa tệp đó.</translation>
    </message>
    <message>
        <source>Cannot write the embeddings to %1: %2. Check the folder and the free space.</source>
        <translation>Không ghi được vectơ nhúng vào %1: %2. Hãy kiểm tra thư mục và dung lượng trống.</translation>
    </message>
    <message>
        <source>The deep loop cannot run with these options: %1.</source>
        <translation>Vòng học sâu không chạy được với các tùy chọn này: %1.</translation>
    </message>
    <message>
        <source>there must be at least 2 folds</source>
        <translation>phải có ít nhất 2 fold</translation>
    </message>
    <message>
        <source>every size, count of epochs, patience and quorum must be at least 1</source>
        <translation>mọi kích thước, số epoch, mức patience và số phiếu tối thiểu đều phải từ 1 trở lên</translation>
    </message>
    <message>
        <source>no count can be negative</source>
        <translation>không số lượng nào được âm</translation>
    </message>
    <message>
        <source>the confidence and alpha must lie between 0 and 1</source>
        <translation>độ tin cậy và alpha phải nằm giữa 0 và 1</translation>
    </message>
    <message>
        <source>The deep model was trained with another encoder. Choose that one, or train again.</source>
        <translation>Mô hình sâu được huấn luyện với một bộ mã hóa khác. Hãy chọn bộ đó hoặc huấn luyện lại.</translation>
    </message>
    <message>
        <source>There is no pretrained encoder, so the ensemble learns from the posts&apos; own word vectors alone. Choose an encoder for better suggestions.</source>
        <translation>Không có bộ mã hóa tiền huấn luyện nên tổ hợp chỉ học từ vectơ từ của chính các bài đăng. Hãy chọn một bộ mã hóa để có gợi ý tốt hơn.</translation>
    </message>
    <message>
        <source>The member &quot;%1&quot; was left out: it needs an encoder or parent posts.</source>
        <translation>Thành viên &quot;%1&quot; không được dùng: nó cần bộ mã hóa hoặc các bài cha.</translation>
    </message>
    <message>
        <source>None of the chosen members can run. Choose an encoder, or other members.</source>
        <translation>Không thành viên nào đã chọn chạy được. Hãy chọn một bộ mã hóa hoặc các thành viên khác.</translation>
    </message>
    <message>
        <source>Cannot read word vectors from %1: %2. Choose a GloVe .txt or a fastText .vec file.</source>
        <translation>Không đọc được vectơ từ trong %1: %2. Hãy chọn tệp .txt của GloVe hoặc .vec của fastText.</translation>
    </message>
    <message>
        <source>line %1 has too few numbers</source>
        <translation>dòng %1 có quá ít số</translation>
    </message>
    <message>
        <source>line %1 has something other than numbers</source>
        <translation>dòng %1 có nội dung không phải số</translation>
    </message>
    <message>
        <source>it has no words</source>
        <translation>tệp không có từ nào</translation>
    </message>
    <message>
        <source>The annotator “%1” in the column “%2” has another vote in this row, so the names may mean different people in each column. Use no column of annotators, and name an annotator for each column of labels.</source>
        <translation>Người gán nhãn “%1” ở cột “%2” còn một phiếu khác trong hàng này, nên các tên có thể chỉ những người khác nhau ở mỗi cột. Đừng dùng cột người gán nhãn, mà hãy nêu một người cho từng cột nhãn.</translation>
    </message>
    <message>
        <source>The column “%1” has several votes, and it is not clear whose they are. Choose the part that names the annotators, or number the votes.</source>
        <translation>Cột “%1” có nhiều phiếu mà không rõ của ai. Hãy chọn phần nêu tên người gán nhãn, hoặc đánh số các phiếu.</translation>
    </message>
    <message>
        <source>Labels: %1. Annotators: %2. List one label for each.</source>
        <translation>Số nhãn: %1. Số người gán nhãn: %2. Hãy ghi một nhãn cho mỗi người.</translation>
    </message>
    <message>
        <source>answers that were skipped or not submitted</source>
        <translation>câu trả lời bị bỏ qua hoặc chưa gửi</translation>
    </message>
    <message>
        <source>The column “%1” holds “%2”, where 0 or 1 is expected. Correct the cell, or read the column as labels.</source>
        <translation>Cột “%1” chứa “%2”, trong khi cần 0 hoặc 1. Hãy sửa ô đó hoặc đọc cột này như cột nhãn.</translation>
    </message>
    <message>
        <source>empty lists, which doccano also gives to posts that nobody has read</source>
        <translation>danh sách rỗng, thứ doccano cũng gán cho bài chưa ai đọc</translation>
    </message>
    <message>
        <source>There are more than %1 columns, which is the limit. Save the file with fewer.</source>
        <translation>Số cột vượt giới hạn %1. Hãy lưu tệp với ít cột hơn.</translation>
    </message>
    <message>
        <source>A column&apos;s name is longer than %1 bytes, which is the limit. If the file has no header, read its first row as data.</source>
        <translation>Tên một cột dài quá giới hạn %1 byte. Nếu tệp không có hàng tiêu đề, hãy đọc hàng đầu như dữ liệu.</translation>
    </message>
    <message>
        <source>The id %1 in the column “%2” has been rounded, as spreadsheets do to long numbers. Export the file again with ids as text, or ignore that column.</source>
        <translation>Id %1 ở cột “%2” đã bị làm tròn, như bảng tính vẫn làm với số dài. Hãy xuất lại tệp với id ở dạng văn bản, hoặc bỏ qua cột đó.</translation>
    </message>
    <message>
        <source>rows with no text</source>
        <translation>hàng không có văn bản</translation>
    </message>
    <message>
        <source>rows with no id</source>
        <translation>hàng không có id</translation>
    </message>
    <message>
        <source>labels in rows that were skipped</source>
        <translation>nhãn trong các hàng bị bỏ qua</translation>
    </message>
    <message>
        <source>This post is longer than %1 MB, which is the limit. Shorten it, or look for a quote left open.</source>
        <translation>Bài này dài quá giới hạn %1 MB. Hãy rút ngắn hoặc tìm dấu ngoặc kép chưa đóng.</translation>
    </message>
    <message>
        <source>The column “%1” holds a text here, where the id of a post is expected. Choose another column for that, or none.</source>
        <translation>Ở đây cột “%1” chứa văn bản, trong khi cần id của một bài. Hãy chọn cột khác cho việc đó, hoặc không chọn cột nào.</translation>
    </message>
    <message>
        <source>No column has a usual name for the posts&apos; text. The columns are %1. Choose one, or read the file with no header if its first row is a post. To label posts by their ids, choose the columns of ids and labels.</source>
        <translation>Không cột nào có tên thường dùng cho văn bản của bài. Các cột là %1. Hãy chọn một cột, hoặc đọc tệp không có hàng tiêu đề nếu hàng đầu là một bài. Để gán nhãn bài theo id, hãy chọn cột id và cột nhãn.</translation>
    </message>
    <message>
        <source>There is no column “%1”. Choose one of these: %2.</source>
        <translation>Không có cột “%1”. Hãy chọn một trong các cột: %2.</translation>
    </message>
    <message>
        <source>The column “%1” holds JSON here, not plain text. Choose another column, or save each post&apos;s text as one string.</source>
        <translation>Ở đây cột “%1” chứa JSON, không phải văn bản thuần. Hãy chọn cột khác, hoặc lưu văn bản của mỗi bài thành một chuỗi.</translation>
    </message>
    <message>
        <source>The date “%1” may have the day or the month first, and the other dates do not settle it. Choose the order.</source>
        <translation>Ngày “%1” có thể ghi ngày trước hoặc tháng trước, và các ngày khác không giúp xác định. Hãy chọn thứ tự.</translation>
    </message>
    <message>
        <source>Parquet</source>
        <translation>Parquet</translation>
    </message>
    <message>
        <source>OpenDocument spreadsheet</source>
        <translation>Bảng tính OpenDocument</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Sổ làm việc Excel</translation>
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
        <translation>Mỗi dòng một bài</translation>
    </message>
    <message>
        <source>relations, and answers about one span or about other media</source>
        <translation>quan hệ, và câu trả lời về một đoạn hoặc về phương tiện khác</translation>
    </message>
    <message>
        <source>rankings</source>
        <translation>xếp hạng</translation>
    </message>
    <message>
        <source>answers about one suggested span</source>
        <translation>câu trả lời về một đoạn được gợi ý</translation>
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
        <translation>phần tệp không có bài đăng</translation>
    </message>
    <message>
        <source>videos with no comments</source>
        <translation>video không có bình luận</translation>
    </message>
    <message>
        <source>posts that had been deleted</source>
        <translation>bài đã bị xóa</translation>
    </message>
    <message>
        <source>links to comments that are not in the file</source>
        <translation>liên kết đến bình luận không có trong tệp</translation>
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
        <translation>JSON này lồng sâu quá giới hạn %1 cấp. Hãy lưu các bài thành đối tượng phẳng.</translation>
    </message>
    <message>
        <source>This JSON value has more than %L1 parts, which is the limit. Save the posts one to a line.</source>
        <translation>Giá trị JSON này vượt giới hạn %L1 phần. Hãy lưu mỗi bài trên một dòng.</translation>
    </message>
    <message>
        <source>This is not valid JSON: “%1”. Check its quotes, commas and brackets.</source>
        <translation>Đây không phải JSON hợp lệ: “%1”. Hãy kiểm tra dấu ngoặc kép, dấu phẩy và dấu ngoặc.</translation>
    </message>
    <message>
        <source>This cell has several votes, and it is not clear whose they are. Choose the part that names the annotators, or number the votes.</source>
        <translation>Ô này có nhiều phiếu, và không rõ là của ai. Hãy chọn phần nêu tên người gán nhãn, hoặc đánh số các phiếu.</translation>
    </message>
    <message>
        <source>Lists of spans: %1. Annotators: %2. Give one list for each.</source>
        <translation>Số danh sách đoạn: %1. Số người gán nhãn: %2. Mỗi người cần một danh sách.</translation>
    </message>
    <message>
        <source>The JSON stops before its end. Fetch or save the file again.</source>
        <translation>JSON bị ngắt giữa chừng. Hãy tải hoặc lưu lại tệp.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1 is missing before “%2”.</source>
        <translation>Đây không phải JSON hợp lệ: thiếu %1 trước “%2”.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 trong %2</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, dòng %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>files in the archive that are not files of posts</source>
        <translation>tệp trong tệp nén không phải là tệp bài đăng</translation>
    </message>
    <message>
        <source>The archive holds no file of posts. Unpack it, and import a CSV, JSON, text or xlsx file from it.</source>
        <translation>Tệp nén không chứa tệp bài đăng nào. Hãy giải nén rồi nhập một tệp CSV, JSON, văn bản hoặc xlsx trong đó.</translation>
    </message>
    <message>
        <source>It cannot be unpacked (%1). Fetch it again, or unpack it with another program first.</source>
        <translation>Không giải nén được (%1). Hãy tải lại, hoặc giải nén trước bằng chương trình khác.</translation>
    </message>
    <message>
        <source>damaged or cut short</source>
        <translation>bị hỏng hoặc bị cắt dở</translation>
    </message>
    <message>
        <source>It unpacks to more than %1 times its size, which is the limit. If you trust it, unpack it with another program first.</source>
        <translation>Khi giải nén, tệp lớn lên quá giới hạn %1 lần. Nếu bạn tin tệp này, hãy giải nén trước bằng chương trình khác.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>Không đọc được: %1.</translation>
    </message>
    <message>
        <source>There is no such file. Check the name and the folder.</source>
        <translation>Không có tệp đó. Hãy kiểm tra tên và thư mục.</translation>
    </message>
    <message>
        <source>It is a folder or a pipe. Name a file instead.</source>
        <translation>Đây là thư mục hoặc đường ống (pipe). Hãy nêu một tệp.</translation>
    </message>
    <message>
        <source>It holds more than %1 files, which is the limit. Join them into fewer.</source>
        <translation>Số tệp bên trong vượt giới hạn %1. Hãy gộp thành ít tệp hơn.</translation>
    </message>
    <message>
        <source>Could not write to standard output: %1.</source>
        <translation>Không ghi được ra đầu ra chuẩn: %1.</translation>
    </message>
    <message>
        <source>Could not write %1: %2. Choose a folder that you can write to and that has room.</source>
        <translation>Không ghi được %1: %2. Hãy chọn thư mục bạn có quyền ghi và còn chỗ trống.</translation>
    </message>
    <message>
        <source>A quote opens here and is not closed on this line. Close it, and write a line break inside a text as \n.</source>
        <translation>Dấu nháy mở ở đây mà không đóng trên dòng này. Hãy đóng lại, và viết chỗ xuống dòng trong văn bản là \n.</translation>
    </message>
    <message>
        <source>It has no line @data. Add one between the attributes and the rows.</source>
        <translation>Tệp không có dòng @data. Hãy thêm dòng này giữa các thuộc tính và các hàng.</translation>
    </message>
    <message>
        <source>This is a sparse row. Save the file with every value written out, as Weka&apos;s filter SparseToNonSparse does.</source>
        <translation>Đây là hàng dạng thưa. Hãy lưu tệp với đầy đủ mọi giá trị, như bộ lọc SparseToNonSparse của Weka.</translation>
    </message>
    <message>
        <source>This row does not have one value for each of the %1 attributes. Check its commas and quotes.</source>
        <translation>Hàng này không có đúng một giá trị cho mỗi thuộc tính trong %1 thuộc tính. Hãy kiểm tra dấu phẩy và dấu nháy.</translation>
    </message>
    <message>
        <source>A quote in this cell is escaped with a backslash, but the file does not do that throughout. Save it with each quote inside a text doubled, or as JSON Lines.</source>
        <translation>Một dấu nháy kép trong ô này được thoát bằng dấu gạch chéo ngược, nhưng tệp không làm vậy ở mọi chỗ. Hãy lưu tệp với mỗi dấu nháy kép trong văn bản được nhân đôi, hoặc lưu thành JSON Lines.</translation>
    </message>
    <message>
        <source>A quote opens here and is never closed. Close it, and double any quote inside the text.</source>
        <translation>Dấu ngoặc kép mở ở đây mà không được đóng. Hãy đóng lại, và nhân đôi mọi dấu ngoặc kép bên trong văn bản.</translation>
    </message>
    <message>
        <source>A quote opens here, and the next one does not end the cell. Close it, and double any quote inside the text.</source>
        <translation>Dấu ngoặc kép mở ở đây, nhưng dấu tiếp theo không kết thúc ô. Hãy đóng lại, và nhân đôi mọi dấu ngoặc kép bên trong văn bản.</translation>
    </message>
    <message>
        <source>TSV</source>
        <translation>TSV</translation>
    </message>
    <message>
        <source>rows above the header</source>
        <translation>hàng nằm trên hàng tiêu đề</translation>
    </message>
    <message>
        <source>This row has %1 cells, but the table has %2 columns. Put quotes around any text that holds the separator, or give every column a name.</source>
        <translation>Hàng này có %1 ô nhưng bảng có %2 cột. Hãy đặt văn bản có chứa dấu phân cách trong ngoặc kép, hoặc đặt tên cho mọi cột.</translation>
    </message>
    <message>
        <source>repeats of the header</source>
        <translation>hàng tiêu đề lặp lại</translation>
    </message>
    <message>
        <source>The workbook has more than %1 MB of text, which is the limit. Save it as CSV.</source>
        <translation>Sổ làm việc vượt giới hạn %1 MB văn bản. Hãy lưu thành CSV.</translation>
    </message>
    <message>
        <source>There is no sheet “%1”. Choose one of these: %2.</source>
        <translation>Không có trang tính “%1”. Hãy chọn một trong các trang: %2.</translation>
    </message>
    <message>
        <source>This is a workbook of the old xls kind, or one with a password. Save it as xlsx with no password, or as CSV.</source>
        <translation>Đây là sổ làm việc dạng xls cũ hoặc có mật khẩu. Hãy lưu thành xlsx không có mật khẩu, hoặc thành CSV.</translation>
    </message>
    <message>
        <source>A workbook cannot be read inside an archive. Unpack it first.</source>
        <translation>Không đọc được sổ làm việc nằm trong tệp nén. Hãy giải nén trước.</translation>
    </message>
    <message>
        <source>sheets other than “%1”</source>
        <translation>trang tính khác ngoài “%1”</translation>
    </message>
    <message>
        <source>A cell is longer than %1 MB, which is the limit. Shorten it, or leave its column out.</source>
        <translation>Có ô dài quá giới hạn %1 MB. Hãy rút ngắn ô hoặc bỏ cột đó.</translation>
    </message>
    <message>
        <source>The workbook is damaged. Open it in a spreadsheet program and save it again.</source>
        <translation>Sổ làm việc bị hỏng. Hãy mở bằng chương trình bảng tính rồi lưu lại.</translation>
    </message>
    <message>
        <source>The row that starts here is longer than %1 MB, which is the limit. Look for a quote or a bracket left open, or save the posts one to a row.</source>
        <translation>Hàng bắt đầu ở đây dài quá giới hạn %1 MB. Hãy tìm dấu ngoặc kép hoặc dấu ngoặc chưa đóng, hoặc lưu mỗi bài trên một hàng.</translation>
    </message>
    <message>
        <source>There is no encoding called “%1”. Choose another, such as windows-1252.</source>
        <translation>Không có bảng mã nào tên “%1”. Hãy chọn bảng mã khác, như windows-1252.</translation>
    </message>
    <message>
        <source>This is not text in the encoding %1. Save the file as UTF-8, or choose its encoding, such as windows-1252 or utf-16le.</source>
        <translation>Đây không phải văn bản theo bảng mã %1. Hãy lưu tệp ở dạng UTF-8 hoặc chọn bảng mã của tệp, như windows-1252 hay utf-16le.</translation>
    </message>
    <message>
        <source>it redirects to an unsafe address</source>
        <translation>bị chuyển hướng đến địa chỉ không an toàn</translation>
    </message>
    <message>
        <source>it redirects without end</source>
        <translation>bị chuyển hướng không ngừng</translation>
    </message>
    <message>
        <source>Cannot write %1. Check the free space, or set HF_HOME to another folder.</source>
        <translation>Không ghi được %1. Hãy kiểm tra dung lượng trống, hoặc đặt HF_HOME sang thư mục khác.</translation>
    </message>
    <message>
        <source>The encoder is not on this machine, or some of its files are missing, and HF_HUB_OFFLINE forbids downloading. Unset that variable, or choose a folder.</source>
        <translation>Bộ mã hóa không có trên máy này hoặc thiếu vài tệp, và HF_HUB_OFFLINE cấm tải xuống. Hãy bỏ biến đó, hoặc chọn một thư mục.</translation>
    </message>
    <message>
        <source>%1 is gated. Accept its terms on its page at %2, and set HF_TOKEN to a token of that account.</source>
        <translation>%1 bị hạn chế truy cập. Hãy chấp nhận điều khoản trên trang của nó tại %2, rồi đặt HF_TOKEN là một token của tài khoản đó.</translation>
    </message>
    <message>
        <source>%1 has no revision “%2”. Check the name.</source>
        <translation>%1 không có bản sửa đổi “%2”. Hãy kiểm tra tên.</translation>
    </message>
    <message>
        <source>The hub has no encoder %1 that you may read. Check the name, or set HF_TOKEN for a private or gated one.</source>
        <translation>Hub không có bộ mã hóa %1 nào mà bạn được phép đọc. Hãy kiểm tra tên, hoặc đặt HF_TOKEN nếu đó là bộ riêng tư hay bị hạn chế truy cập.</translation>
    </message>
    <message>
        <source>%1 is busy or failing (%2). Try again later. What has arrived is kept.</source>
        <translation>%1 đang bận hoặc gặp lỗi (%2). Hãy thử lại sau. Phần đã tải về vẫn được giữ.</translation>
    </message>
    <message>
        <source>it answered %1</source>
        <translation>máy chủ trả về %1</translation>
    </message>
    <message>
        <source>Cannot get %1 from %2: %3. Check the connection and try again. What has arrived is kept.</source>
        <translation>Không lấy được %1 từ %2: %3. Hãy kiểm tra kết nối rồi thử lại. Phần đã tải vẫn được giữ.</translation>
    </message>
    <message>
        <source>%1 has no config.json, so it is no encoder that Crivo can run. Choose another.</source>
        <translation>%1 không có config.json, nên không phải bộ mã hóa mà Crivo chạy được. Hãy chọn bộ khác.</translation>
    </message>
    <message>
        <source>%1 has no weights in a single safetensors file, and the hub has no converted copy. Choose another encoder, or save this one with transformers and choose its folder.</source>
        <translation>%1 không có trọng số trong một tệp safetensors duy nhất, và hub không có bản đã chuyển đổi. Hãy chọn bộ mã hóa khác, hoặc lưu bộ này bằng transformers rồi chọn thư mục của nó.</translation>
    </message>
    <message>
        <source>it gives no size or checksum for %1</source>
        <translation>máy chủ không cho biết kích thước hoặc mã kiểm tra của %1</translation>
    </message>
    <message>
        <source>The file %1 of %2 arrived with the wrong checksum, and was discarded. Try again.</source>
        <translation>Tệp %1 của %2 tải về có mã kiểm tra sai nên đã bị loại. Hãy thử lại.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a folder nor a name on the hub. Names look like %2.</source>
        <translation>&quot;%1&quot; không phải thư mục, cũng không phải tên trên hub. Tên có dạng như %2.</translation>
    </message>
    <message>
        <source>its answer is not that of a model hub</source>
        <translation>phản hồi không giống của một hub mô hình</translation>
    </message>
    <message>
        <source>%1 folds need at least %2 posts to test on, with two different labels, and there are %3 with a gold label. Label more posts, or use fewer folds.</source>
        <translation>%1 fold cần ít nhất %2 bài để kiểm thử, với hai nhãn khác nhau, mà hiện có %3 bài có nhãn chuẩn. Hãy gán nhãn thêm hoặc dùng ít fold hơn.</translation>
    </message>
    <message>
        <source>Duplicates and threads stay together, which leaves %1 groups of posts for %2 folds. Use fewer folds, or let threads be split.</source>
        <translation>Các bài trùng và cùng luồng luôn đi với nhau, nên chỉ còn %1 nhóm bài cho %2 fold. Hãy dùng ít fold hơn hoặc cho phép tách luồng.</translation>
    </message>
    <message>
        <source>A fold would have fewer than two different labels to learn from. Label more posts with the rarer answers, or train on more annotators or corpora.</source>
        <translation>Sẽ có một fold không đủ hai nhãn khác nhau để học. Hãy gán nhãn thêm bài có câu trả lời hiếm, hoặc huấn luyện trên nhiều người gán nhãn hay ngữ liệu hơn.</translation>
    </message>
    <message>
        <source>Its training diverged. Try it with other additions or another seed.</source>
        <translation>Quá trình huấn luyện bị phân kỳ. Hãy thử phần bổ sung khác hoặc seed khác.</translation>
    </message>
    <message>
        <source>LightGBM failed: %1</source>
        <translation>LightGBM gặp lỗi: %1</translation>
    </message>
    <message>
        <source>%1 runs only in crivo-trainer. Choose a classic method here.</source>
        <translation>%1 chỉ chạy trong crivo-trainer. Ở đây hãy chọn một phương pháp cổ điển.</translation>
    </message>
    <message>
        <source>“%1” needs an encoder, and the project has none. Choose one first.</source>
        <translation>“%1” cần bộ mã hóa, mà dự án chưa có. Hãy chọn một bộ trước.</translation>
    </message>
    <message>
        <source>“%1” works on bags of words, which “%2” does not read. Leave it out.</source>
        <translation>“%1” làm việc trên túi từ, mà “%2” không đọc túi từ. Hãy bỏ nó đi.</translation>
    </message>
    <message>
        <source>“%1” and “%2” do the same job. Give a method one of them.</source>
        <translation>“%1” và “%2” làm cùng một việc. Mỗi phương pháp chỉ dùng một trong hai.</translation>
    </message>
    <message>
        <source>Always the commonest label</source>
        <translation>Luôn chọn nhãn phổ biến nhất</translation>
    </message>
    <message>
        <source>Crivo&apos;s filter</source>
        <translation>Bộ lọc của Crivo</translation>
    </message>
    <message>
        <source>Logistic regression</source>
        <translation>Hồi quy logistic</translation>
    </message>
    <message>
        <source>Linear SVM</source>
        <translation>SVM tuyến tính</translation>
    </message>
    <message>
        <source>Multinomial naive Bayes</source>
        <translation>Naive Bayes đa thức</translation>
    </message>
    <message>
        <source>Gaussian naive Bayes</source>
        <translation>Naive Bayes Gauss</translation>
    </message>
    <message>
        <source>Decision tree</source>
        <translation>Cây quyết định</translation>
    </message>
    <message>
        <source>Random forest</source>
        <translation>Rừng ngẫu nhiên</translation>
    </message>
    <message>
        <source>Extremely randomised trees</source>
        <translation>Cây cực ngẫu nhiên</translation>
    </message>
    <message>
        <source>Random-forest regression of a scale</source>
        <translation>Hồi quy thang đo bằng rừng ngẫu nhiên</translation>
    </message>
    <message>
        <source>AdaBoost on stumps</source>
        <translation>AdaBoost với cây một tầng</translation>
    </message>
    <message>
        <source>LightGBM</source>
        <translation>LightGBM</translation>
    </message>
    <message>
        <source>Boosted oblivious trees, of CatBoost&apos;s kind</source>
        <translation>Cây đối xứng tăng cường, kiểu CatBoost</translation>
    </message>
    <message>
        <source>Multilayer perceptron</source>
        <translation>Perceptron đa lớp</translation>
    </message>
    <message>
        <source>Dang&apos;s two-layer stack</source>
        <translation>Mô hình xếp chồng hai tầng của Dang</translation>
    </message>
    <message>
        <source>CNN on bags of words</source>
        <translation>CNN trên túi từ</translation>
    </message>
    <message>
        <source>BiLSTM on bags of words</source>
        <translation>BiLSTM trên túi từ</translation>
    </message>
    <message>
        <source>CNN on word vectors</source>
        <translation>CNN trên vectơ từ</translation>
    </message>
    <message>
        <source>LSTM on word vectors</source>
        <translation>LSTM trên vectơ từ</translation>
    </message>
    <message>
        <source>BiLSTM on word vectors</source>
        <translation>BiLSTM trên vectơ từ</translation>
    </message>
    <message>
        <source>Label propagation</source>
        <translation>Lan truyền nhãn</translation>
    </message>
    <message>
        <source>GAN-BERT</source>
        <translation>GAN-BERT</translation>
    </message>
    <message>
        <source>Fine-tuned BERT</source>
        <translation>BERT tinh chỉnh</translation>
    </message>
    <message>
        <source>Fine-tuned RoBERTa</source>
        <translation>RoBERTa tinh chỉnh</translation>
    </message>
    <message>
        <source>Crivo&apos;s ensemble</source>
        <translation>Tổ hợp của Crivo</translation>
    </message>
    <message>
        <source>Pairs of words that mark a minority label</source>
        <translation>Cặp từ đặc trưng cho nhãn thiểu số</translation>
    </message>
    <message>
        <source>Pairs of neighbouring words</source>
        <translation>Cặp từ liền kề</translation>
    </message>
    <message>
        <source>Only counts of words</source>
        <translation>Chỉ đếm từ</translation>
    </message>
    <message>
        <source>Only TF-IDF</source>
        <translation>Chỉ TF-IDF</translation>
    </message>
    <message>
        <source>No extra weight for rare labels</source>
        <translation>Không tăng trọng số cho nhãn hiếm</translation>
    </message>
    <message>
        <source>Random over-sampling</source>
        <translation>Tăng mẫu ngẫu nhiên</translation>
    </message>
    <message>
        <source>Random under-sampling</source>
        <translation>Giảm mẫu ngẫu nhiên</translation>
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
        <translation>Hiệu chỉnh xác suất trên tập kiểm chứng</translation>
    </message>
    <message>
        <source>A threshold tuned on validation posts</source>
        <translation>Chỉnh ngưỡng trên tập kiểm chứng</translation>
    </message>
    <message>
        <source>There is no method “%1”. Choose among %2.</source>
        <translation>Không có phương pháp “%1”. Hãy chọn trong số %2.</translation>
    </message>
    <message>
        <source>There is no addition “%1”. Choose among %2.</source>
        <translation>Không có phần bổ sung “%1”. Hãy chọn trong số %2.</translation>
    </message>
    <message>
        <source>Some folds have no post to test with these labels, so macro-F1 is unsteady: %1.</source>
        <translation>Một số fold không có bài kiểm thử mang các nhãn sau, nên macro-F1 không ổn định: %1.</translation>
    </message>
    <message>
        <source>Large threads or many duplicates make the folds uneven: one tests %L1 of the %L2 posts.</source>
        <translation>Luồng lớn hoặc nhiều bài trùng làm các fold không đều: có fold kiểm thử %L1 trong %L2 bài.</translation>
    </message>
    <message>
        <source>By the Nadeau-Bengio test, %1 is not significantly better than any other.</source>
        <translation>Theo kiểm định Nadeau-Bengio, %1 không tốt hơn phương pháp nào khác một cách có ý nghĩa thống kê.</translation>
    </message>
    <message>
        <source>By the Nadeau-Bengio test, %1 is significantly better than %2.</source>
        <translation>Theo kiểm định Nadeau-Bengio, %1 tốt hơn %2 một cách có ý nghĩa thống kê.</translation>
    </message>
    <message>
        <source>Tested on %L1 posts in %2 × %3 folds with seed %5, learning “%6” from %L4 posts in each.</source>
        <translation>Đã kiểm thử trên %L1 bài với %2 × %3 fold và seed %5, mỗi fold học “%6” từ %L4 bài.</translation>
    </message>
    <message>
        <source>The saved comparison is damaged. Run it again.</source>
        <translation>Kết quả so sánh đã lưu bị hỏng. Hãy chạy lại.</translation>
    </message>
    <message>
        <source>Means over the folds</source>
        <translation>Trung bình trên các fold</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Phương pháp</translation>
    </message>
    <message>
        <source>Macro-F1</source>
        <translation>Macro-F1</translation>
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
        <translation>Giây</translation>
    </message>
    <message>
        <source>%1, by label</source>
        <translation>%1, theo nhãn</translation>
    </message>
    <message>
        <source>True label</source>
        <translation>Nhãn đúng</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Độ chính xác</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Độ phủ</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>As %1</source>
        <translation>Đoán là %1</translation>
    </message>
    <message>
        <source>Differences in macro-F1, with p-values corrected by Bonferroni&apos;s method</source>
        <translation>Chênh lệch macro-F1, với giá trị p đã hiệu chỉnh Bonferroni</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Phương pháp</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Chênh lệch</translation>
    </message>
    <message>
        <source>Nadeau-Bengio</source>
        <translation>Nadeau-Bengio</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>So với</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <translation>%1 so với %2</translation>
    </message>
    <message>
        <source>%1 failed. %2</source>
        <translation>%1 gặp lỗi. %2</translation>
    </message>
    <message>
        <source>A comparison cannot be written as %1. End the name in .csv, .md or .tex.</source>
        <translation>Không thể ghi kết quả so sánh thành %1. Hãy kết thúc tên bằng .csv, .md hoặc .tex.</translation>
    </message>
    <message>
        <source>%1 could not be written: %2. Choose another place.</source>
        <translation>Không ghi được %1: %2. Hãy chọn nơi khác.</translation>
    </message>
    <message>
        <source>A stored model is damaged. Restore the project from a backup.</source>
        <translation>Một mô hình đã lưu bị hỏng. Hãy khôi phục dự án từ bản sao lưu.</translation>
    </message>
    <message>
        <source>A stored model comes from a newer version of Crivo. Update Crivo to use it.</source>
        <translation>Một mô hình đã lưu thuộc phiên bản Crivo mới hơn. Hãy cập nhật Crivo để dùng.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Không thể đọc %1: %2.</translation>
    </message>
    <message>
        <source>it is not valid JSON</source>
        <translation>không phải JSON hợp lệ</translation>
    </message>
    <message>
        <source>a network of the type &quot;%1&quot;</source>
        <translation>mạng kiểu &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the pooling &quot;%1&quot;</source>
        <translation>phép pooling &quot;%1&quot;</translation>
    </message>
    <message>
        <source>a module of the type &quot;%1&quot;</source>
        <translation>mô-đun kiểu &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the modules &quot;%1&quot;</source>
        <translation>các mô-đun &quot;%1&quot;</translation>
    </message>
    <message>
        <source>The encoder&apos;s file %1 cannot be used: %2. Download the encoder again, or choose another.</source>
        <translation>Không dùng được tệp %1 của bộ mã hóa: %2. Hãy tải lại bộ mã hóa hoặc chọn bộ khác.</translation>
    </message>
    <message>
        <source>This encoder uses %1, which Crivo cannot run. Choose one of the BERT, DistilBERT, RoBERTa, XLM-R, CamemBERT, MPNet or ModernBERT families.</source>
        <translation>Bộ mã hóa này dùng %1 mà Crivo không chạy được. Hãy chọn một bộ thuộc họ BERT, DistilBERT, RoBERTa, XLM-R, CamemBERT, MPNet hoặc ModernBERT.</translation>
    </message>
    <message>
        <source>the setting &quot;%1&quot;</source>
        <translation>thiết lập &quot;%1&quot;</translation>
    </message>
    <message>
        <source>it holds a list in place of settings</source>
        <translation>tệp chứa một danh sách thay vì các cài đặt</translation>
    </message>
    <message>
        <source>%1 has no config.json. Choose the folder of a Hugging Face checkpoint.</source>
        <translation>%1 không có config.json. Hãy chọn thư mục của một checkpoint Hugging Face.</translation>
    </message>
    <message>
        <source>it gives no %1</source>
        <translation>tệp không nêu %1</translation>
    </message>
    <message>
        <source>Python code of its own</source>
        <translation>mã Python riêng</translation>
    </message>
    <message>
        <source>its sizes do not fit together</source>
        <translation>các kích thước trong tệp không khớp nhau</translation>
    </message>
    <message>
        <source>the activation &quot;%1&quot;</source>
        <translation>hàm kích hoạt &quot;%1&quot;</translation>
    </message>
    <message>
        <source>relative positions</source>
        <translation>vị trí tương đối</translation>
    </message>
    <message>
        <source>The ensemble has too few labels to learn from. Label more posts.</source>
        <translation>Tổ hợp có quá ít nhãn để học. Hãy gán nhãn thêm bài.</translation>
    </message>
    <message>
        <source>The ensemble cannot be a member of itself. Choose another method.</source>
        <translation>Tổ hợp không thể là thành viên của chính nó. Hãy chọn phương pháp khác.</translation>
    </message>
    <message>
        <source>the normalizer &quot;%1&quot;</source>
        <translation>bộ chuẩn hóa &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the pre-tokenizer &quot;%1&quot;</source>
        <translation>bộ tiền tách token &quot;%1&quot;</translation>
    </message>
    <message>
        <source>it is not in the safetensors format</source>
        <translation>tệp không ở định dạng safetensors</translation>
    </message>
    <message>
        <source>it has no tensor %1</source>
        <translation>tệp không có tensor %1</translation>
    </message>
    <message>
        <source>the tensor %1 does not have the size that config.json gives</source>
        <translation>tensor %1 không có kích thước như config.json nêu</translation>
    </message>
    <message>
        <source>weights of the type &quot;%1&quot;</source>
        <translation>trọng số kiểu &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the tensor %1 is cut short</source>
        <translation>tensor %1 bị cắt dở</translation>
    </message>
    <message>
        <source>BPE that is not byte-level</source>
        <translation>BPE không ở mức byte</translation>
    </message>
    <message>
        <source>the tokenizer &quot;%1&quot;</source>
        <translation>bộ tách token &quot;%1&quot;</translation>
    </message>
    <message>
        <source>The tagger is not a token-classification checkpoint. Name one that tags words.</source>
        <translation>Bộ gán từ loại này không phải checkpoint phân loại token. Hãy nêu một checkpoint gán nhãn cho từng từ.</translation>
    </message>
    <message>
        <source>Crivo cannot run a ModernBERT tagger. Name one of another family.</source>
        <translation>Crivo không chạy được bộ gán từ loại ModernBERT. Hãy nêu một bộ thuộc họ khác.</translation>
    </message>
    <message>
        <source>The deep model does not fit its encoder. Train it again.</source>
        <translation>Mô hình sâu không khớp với bộ mã hóa của nó. Hãy huấn luyện lại.</translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation>không tìm thấy tệp</translation>
    </message>
    <message>
        <source>it lacks the vocabulary, or the tokens that open and close a text</source>
        <translation>tệp thiếu từ vựng, hoặc thiếu các token mở và đóng văn bản</translation>
    </message>
    <message>
        <source>it is not a SentencePiece model</source>
        <translation>tệp không phải mô hình SentencePiece</translation>
    </message>
    <message>
        <source>the tensor %1 is not all numbers</source>
        <translation>tensor %1 có giá trị không phải số</translation>
    </message>
    <message>
        <source>it does not fit the tokenizer beside it</source>
        <translation>tệp không khớp với bộ tách token đi kèm</translation>
    </message>
    <message>
        <source>any label</source>
        <translation>nhãn bất kỳ</translation>
    </message>
    <message>
        <source>F1 %1 on words, %2 on whole spans</source>
        <translation>F1 %1 theo từ, %2 theo cả đoạn</translation>
    </message>
    <message>
        <source>Free text has no alpha, because people can say the same thing in different words.</source>
        <translation>Văn bản tự do không có alpha, vì cùng một ý có thể nói bằng lời khác nhau.</translation>
    </message>
    <message>
        <source>Undefined: no post has a blind answer from two people yet.</source>
        <translation>Không xác định: chưa bài nào có câu trả lời độc lập của hai người.</translation>
    </message>
    <message>
        <source>Undefined: nobody has marked anything in the shared posts.</source>
        <translation>Không xác định: chưa ai đánh dấu gì trong các bài chung.</translation>
    </message>
    <message>
        <source>Undefined: everyone gave the same answer everywhere, so agreement cannot be told from chance.</source>
        <translation>Không xác định: mọi người trả lời giống nhau ở mọi bài, nên không phân biệt được đồng thuận với ngẫu nhiên.</translation>
    </message>
    <message>
        <source>Reliable.</source>
        <translation>Đáng tin cậy.</translation>
    </message>
    <message>
        <source>Looks reliable, but more shared posts are needed to be sure.</source>
        <translation>Có vẻ đáng tin cậy, nhưng cần thêm bài gán chung để chắc chắn.</translation>
    </message>
    <message>
        <source>Good enough for tentative conclusions.</source>
        <translation>Đủ để kết luận sơ bộ.</translation>
    </message>
    <message>
        <source>Looks good enough for tentative conclusions, but more shared posts are needed to be sure.</source>
        <translation>Có vẻ đủ để kết luận sơ bộ, nhưng cần thêm bài gán chung để chắc chắn.</translation>
    </message>
    <message>
        <source>Looks too low to rely on, but more shared posts are needed to be sure.</source>
        <translation>Có vẻ quá thấp để tin cậy, nhưng cần thêm bài gán chung để chắc chắn.</translation>
    </message>
    <message>
        <source>Too low to rely on. Discuss the disagreements, and make the guidelines clearer.</source>
        <translation>Quá thấp để tin cậy. Hãy thảo luận các chỗ bất đồng và làm rõ hướng dẫn.</translation>
    </message>
    <message>
        <source>Borrowed corpora</source>
        <translation>Ngữ liệu mượn</translation>
    </message>
    <message>
        <source>A language model&apos;s labels</source>
        <translation>Nhãn của mô hình ngôn ngữ</translation>
    </message>
    <message>
        <source>Labelled posts from elsewhere. They count for less as you label more</source>
        <translation>Bài đã gán nhãn từ nơi khác. Bạn gán càng nhiều thì chúng càng ít trọng số</translation>
    </message>
    <message>
        <source>What a language model has said of posts that nobody has labelled</source>
        <translation>Nhận định của mô hình ngôn ngữ về những bài chưa ai gán nhãn</translation>
    </message>
    <message>
        <source>Back-translation</source>
        <translation>Dịch ngược</translation>
    </message>
    <message>
        <source>Labelled posts that a language model has translated there and back</source>
        <translation>Bài đã gán nhãn được mô hình ngôn ngữ dịch đi rồi dịch lại</translation>
    </message>
    <message>
        <source>Domain adaptation</source>
        <translation>Thích ứng miền</translation>
    </message>
    <message>
        <source>Moves insults and targets between borrowed posts and yours, and swaps lexicon terms</source>
        <translation>Chuyển lời lăng mạ và đối tượng qua lại giữa bài mượn và bài của bạn, và hoán đổi các từ khóa</translation>
    </message>
    <message>
        <source>Easy augmentation</source>
        <translation>Tăng cường dữ liệu đơn giản</translation>
    </message>
    <message>
        <source>Copies of labelled posts with words replaced, inserted, swapped and deleted</source>
        <translation>Bản sao của bài đã gán nhãn, với các từ được thay, chèn, đổi chỗ và xóa</translation>
    </message>
    <message>
        <source>Cold start</source>
        <translation>Khởi động nguội</translation>
    </message>
    <message>
        <source>Until there is a model, serves the posts most like the guidelines and lexicons</source>
        <translation>Khi chưa có mô hình, đưa ra những bài giống hướng dẫn và các bộ từ khóa nhất</translation>
    </message>
    <message>
        <source>There is no aid called “%1”. There are: %2.</source>
        <translation>Không có cách hỗ trợ nào tên là “%1”. Hiện có: %2.</translation>
    </message>
    <message>
        <source>Could not read the thesaurus %1. It must be a text file of at most 64 MB.</source>
        <translation>Không đọc được từ điển đồng nghĩa %1. Đó phải là tệp văn bản tối đa 64 MB.</translation>
    </message>
    <message>
        <source>A weight must be above 0 and at most %1.</source>
        <translation>Trọng số phải lớn hơn 0 và không quá %1.</translation>
    </message>
    <message>
        <source>no text, or no label that fits the scheme</source>
        <translation>không có văn bản, hoặc không có nhãn khớp lược đồ</translation>
    </message>
    <message>
        <source>erased from this project</source>
        <translation>đã xóa vĩnh viễn khỏi dự án này</translation>
    </message>
    <message>
        <source>beyond a sample of %L1</source>
        <translation>nằm ngoài mẫu %L1 bài</translation>
    </message>
    <message>
        <source>already one of the project&apos;s own posts</source>
        <translation>đã là bài của chính dự án</translation>
    </message>
    <message>
        <source>its labels are tied</source>
        <translation>các nhãn hòa phiếu</translation>
    </message>
    <message>
        <source>Posts borrowed as “%1”: %2</source>
        <translation>Số bài đã mượn dưới tên “%1”: %2</translation>
    </message>
    <message>
        <source>Left out (%1): %2</source>
        <translation>Bị loại (%1): %2</translation>
    </message>
    <message>
        <source>%1 has no labelled post to borrow. Choose a file&apos;s column of labels, or match another project&apos;s dimension to one of yours.</source>
        <translation>%1 không có bài đã gán nhãn nào để mượn. Hãy chọn cột nhãn của tệp, hoặc ghép tiêu chí của dự án khác với một tiêu chí của bạn.</translation>
    </message>
    <message>
        <source>No corpus has been borrowed yet. Borrow one first.</source>
        <translation>Chưa mượn ngữ liệu nào. Hãy mượn một ngữ liệu trước.</translation>
    </message>
    <message>
        <source>No borrowed corpus is called “%1”. There are: %2.</source>
        <translation>Không có ngữ liệu mượn nào tên là “%1”. Hiện có: %2.</translation>
    </message>
    <message>
        <source>The project has so many labels that the model needs no extra training data.</source>
        <translation>Dự án có nhiều nhãn đến mức mô hình không cần dữ liệu huấn luyện bổ sung.</translation>
    </message>
    <message>
        <source>There is no extra training data. Borrow a labelled corpus, or switch on augmentation.</source>
        <translation>Không có dữ liệu huấn luyện bổ sung. Hãy mượn một ngữ liệu đã gán nhãn hoặc bật tăng cường dữ liệu.</translation>
    </message>
    <message>
        <source>Extra training data is tested once there are about 20 labels, with five that differ from the rest.</source>
        <translation>Dữ liệu huấn luyện bổ sung được thử khi có khoảng 20 nhãn, trong đó năm nhãn khác số còn lại.</translation>
    </message>
    <message>
        <source>Measured on your first %L1 labels, each held out in turn, and again whenever they have grown by a quarter.</source>
        <translation>Đo trên %L1 nhãn đầu tiên của bạn, mỗi nhãn lần lượt được giữ riêng, và đo lại mỗi khi số nhãn tăng thêm một phần tư.</translation>
    </message>
    <message>
        <source>F1 is from the %L1 random posts among them, and describes the posts that had no label when those were drawn.</source>
        <translation>F1 được tính từ %L1 bài ngẫu nhiên trong số đó, và mô tả các bài chưa có nhãn lúc rút mẫu.</translation>
    </message>
    <message>
        <source>Too few are random posts with blind answers, so F1 describes only these posts.</source>
        <translation>Quá ít bài là bài ngẫu nhiên có câu trả lời độc lập, nên F1 chỉ mô tả các bài này.</translation>
    </message>
    <message>
        <source>in use, until there are labels to judge by</source>
        <translation>đang dùng, cho đến khi có nhãn để đánh giá</translation>
    </message>
    <message>
        <source>waiting for labels</source>
        <translation>đang chờ nhãn</translation>
    </message>
    <message>
        <source>in use: better probabilities</source>
        <translation>đang dùng: xác suất tốt hơn</translation>
    </message>
    <message>
        <source>in use: no clear effect</source>
        <translation>đang dùng: chưa rõ tác dụng</translation>
    </message>
    <message>
        <source>left out: worse probabilities</source>
        <translation>không dùng: xác suất kém hơn</translation>
    </message>
    <message>
        <source>left out: no clear gain</source>
        <translation>không dùng: chưa rõ lợi ích</translation>
    </message>
    <message>
        <source>%1, translated by %2</source>
        <translation>%1, do %2 dịch</translation>
    </message>
    <message>
        <source>Posts have been removed since this was planned. Try again.</source>
        <translation>Một số bài đã bị gỡ từ lúc lập kế hoạch này. Hãy thử lại.</translation>
    </message>
    <message>
        <source>Give the model&apos;s name, as its server knows it.</source>
        <translation>Hãy nêu tên mô hình, đúng như trên máy chủ của nó.</translation>
    </message>
    <message>
        <source>the text of %1 posts of the borrowed corpus “%2”</source>
        <translation>văn bản của %1 bài thuộc ngữ liệu mượn “%2”</translation>
    </message>
    <message>
        <source>the text of %1 of this project&apos;s labelled posts</source>
        <translation>văn bản của %1 bài đã gán nhãn trong dự án này</translation>
    </message>
    <message>
        <source>the guidelines and the text of %1 of this project&apos;s labelled posts</source>
        <translation>hướng dẫn và văn bản của %1 bài đã gán nhãn trong dự án này</translation>
    </message>
    <message>
        <source>the guidelines and the text of %1 of this project&apos;s unlabelled posts</source>
        <translation>hướng dẫn và văn bản của %1 bài chưa gán nhãn trong dự án này</translation>
    </message>
    <message>
        <source>This sends %1 to the model “%2” at %3.</source>
        <translation>Thao tác này gửi %1 đến mô hình “%2” tại %3.</translation>
    </message>
    <message numerus="yes">
        <source>It also sends %Ln parent post(s).</source>
        <translation>
            <numerusform>Nó cũng gửi %Ln bài cha.</numerusform>
        </translation>
    </message>
    <message>
        <source>No ids, authors, notes or people&apos;s labels go with them.</source>
        <translation>Không gửi kèm id, tác giả, ghi chú hay nhãn do người gán.</translation>
    </message>
    <message numerus="yes">
        <source>The prompt quotes %Ln example(s), with their rulings. No ids, authors, notes or other labels are sent.</source>
        <translation>
            <numerusform>Câu lệnh trích %Ln ví dụ, kèm phán quyết. Không gửi id, tác giả, ghi chú hay nhãn nào khác.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is another machine, and the connection is not encrypted.</source>
        <translation>Đó là một máy khác, và kết nối không được mã hóa.</translation>
    </message>
    <message>
        <source>They go through the proxy %1, which can read them.</source>
        <translation>Chúng đi qua proxy %1, và proxy này có thể đọc chúng.</translation>
    </message>
    <message>
        <source>They go through the proxy %1.</source>
        <translation>Chúng đi qua proxy %1.</translation>
    </message>
    <message>
        <source>No language model is set up. Give its address and its name first.</source>
        <translation>Chưa thiết lập mô hình ngôn ngữ nào. Hãy cho biết địa chỉ và tên của nó trước.</translation>
    </message>
    <message>
        <source>Name the language of the project&apos;s posts, such as Portuguese.</source>
        <translation>Hãy nêu ngôn ngữ của các bài trong dự án, ví dụ tiếng Bồ Đào Nha.</translation>
    </message>
    <message>
        <source>Name another language to translate through, such as French.</source>
        <translation>Hãy nêu một ngôn ngữ khác để dịch trung gian, ví dụ tiếng Pháp.</translation>
    </message>
    <message>
        <source>There is nothing to send: the project has no such posts, or they have all been done.</source>
        <translation>Không có gì để gửi: dự án không có bài nào như vậy, hoặc tất cả đã được xử lý.</translation>
    </message>
    <message>
        <source>No language model called “%1” has labelled anything here.</source>
        <translation>Chưa có mô hình ngôn ngữ nào tên “%1” gán nhãn ở đây.</translation>
    </message>
    <message>
        <source>No borrowed corpus has labels for this dimension. Borrow one first.</source>
        <translation>Không ngữ liệu mượn nào có nhãn cho tiêu chí này. Hãy mượn một ngữ liệu trước.</translation>
    </message>
    <message>
        <source>No language model has labelled posts yet. Have one do so first.</source>
        <translation>Chưa có mô hình ngôn ngữ nào gán nhãn bài. Hãy cho một mô hình làm việc đó trước.</translation>
    </message>
    <message>
        <source>No post has been back-translated on this machine yet. Have a language model do so first.</source>
        <translation>Chưa có bài nào được dịch ngược trên máy này. Hãy cho một mô hình ngôn ngữ làm việc đó trước.</translation>
    </message>
    <message>
        <source>Domain adaptation needs a label to find, and a borrowed corpus or a lexicon with categories.</source>
        <translation>Thích ứng miền cần một nhãn cần tìm, cùng một ngữ liệu mượn hoặc một bộ từ khóa có chia loại.</translation>
    </message>
    <message>
        <source>“%1” gives no examples to train on.</source>
        <translation>“%1” không cho ví dụ nào để huấn luyện.</translation>
    </message>
    <message>
        <source>%L1% of %L2</source>
        <translation>%L1% của %L2</translation>
    </message>
    <message>
        <source>(skipped)</source>
        <translation>(đã bỏ qua)</translation>
    </message>
    <message>
        <source>(unclear)</source>
        <translation>(không rõ)</translation>
    </message>
    <message>
        <source>(cleared)</source>
        <translation>(đã gỡ nhãn)</translation>
    </message>
    <message>
        <source>%1: %2, %3%</source>
        <translation>%1: %2, %3%</translation>
    </message>
    <message>
        <source>Could not create the cache folder %1. Check that its disk has room and is writable.</source>
        <translation>Không tạo được thư mục đệm %1. Hãy kiểm tra xem ổ đĩa còn chỗ và cho phép ghi không.</translation>
    </message>
    <message>
        <source>Measured during training on %L1 random posts, each predicted by members that did not train on it.</source>
        <translation>Đo trong lúc huấn luyện trên %L1 bài ngẫu nhiên, mỗi bài do các thành viên không học từ bài đó dự đoán.</translation>
    </message>
    <message>
        <source>Measured during training on all %L1 labelled posts, each predicted by members that did not train on it. They are not a random sample of the corpus.</source>
        <translation>Đo trong lúc huấn luyện trên cả %L1 bài đã gán nhãn, mỗi bài do các thành viên không học từ bài đó dự đoán. Chúng không phải mẫu ngẫu nhiên của ngữ liệu.</translation>
    </message>
    <message>
        <source>These scores only compare the members. The model in use has its own score, with the filter&apos;s learning curve.</source>
        <translation>Các điểm này chỉ để so sánh các thành viên. Mô hình đang dùng có điểm riêng, đi kèm đường cong học của bộ lọc.</translation>
    </message>
    <message>
        <source>Self-training made no pseudo-label.</source>
        <translation>Tự huấn luyện không tạo ra nhãn giả nào.</translation>
    </message>
    <message>
        <source>Self-training did not lower the loss, so its rounds were dropped.</source>
        <translation>Tự huấn luyện không làm giảm mất mát nên các vòng đó bị bỏ.</translation>
    </message>
    <message>
        <source>The model is that of round %L1 of self-training.</source>
        <translation>Đây là mô hình của vòng tự huấn luyện thứ %L1.</translation>
    </message>
    <message>
        <source>The deep tagger did better than the fast one: character F1 %L1 against %L2, on %L3 held-out posts.</source>
        <translation>Bộ gán thẻ sâu tốt hơn bộ nhanh: F1 theo ký tự %L1 so với %L2, trên %L3 bài giữ riêng.</translation>
    </message>
    <message>
        <source>The deep tagger did no better than the fast one, and is not used: character F1 %L1 against %L2, on %L3 held-out posts.</source>
        <translation>Bộ gán thẻ sâu không tốt hơn bộ nhanh nên không được dùng: F1 theo ký tự %L1 so với %L2, trên %L3 bài giữ riêng.</translation>
    </message>
    <message>
        <source>It is now in use. On held-out labels, macro-F1 changed by %1, and the loss by %2.</source>
        <translation>Mô hình đã được đưa vào dùng. Trên các nhãn giữ riêng, macro-F1 thay đổi %1 và mất mát thay đổi %2.</translation>
    </message>
    <message>
        <source>It is not used. On held-out labels, macro-F1 would have changed by %1, and the loss by %2.</source>
        <translation>Mô hình không được dùng. Trên các nhãn giữ riêng, macro-F1 lẽ ra thay đổi %1 và mất mát thay đổi %2.</translation>
    </message>
    <message>
        <source>The project has no such deep model.</source>
        <translation>Dự án không có mô hình sâu đó.</translation>
    </message>
    <message>
        <source>The deep model is damaged. Train it again.</source>
        <translation>Mô hình sâu bị hỏng. Hãy huấn luyện lại.</translation>
    </message>
    <message>
        <source>The scheme changed as training began. Train again.</source>
        <translation>Lược đồ đã thay đổi khi bắt đầu huấn luyện. Hãy huấn luyện lại.</translation>
    </message>
    <message>
        <source>This model does not improve the suggestions. It took over because it improves the model that an audit certifies.</source>
        <translation>Mô hình này không cải thiện gợi ý. Nó được đưa vào dùng vì cải thiện mô hình mà mẫu thẩm định chứng nhận.</translation>
    </message>
    <message>
        <source>There are too few labels to train on. Label at least 12 posts, with two different answers.</source>
        <translation>Có quá ít nhãn để huấn luyện. Hãy gán nhãn ít nhất 12 bài, với hai câu trả lời khác nhau.</translation>
    </message>
    <message>
        <source>“%1” has too few labels so far, and is left to the filter.</source>
        <translation>“%1” hiện còn quá ít nhãn nên vẫn do bộ lọc đảm nhận.</translation>
    </message>
    <message>
        <source>The labelled posts are nearly all copies of one text. Label more posts.</source>
        <translation>Các bài đã gán nhãn hầu hết trùng cùng một văn bản. Hãy gán nhãn thêm bài.</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Thành viên</translation>
    </message>
    <message>
        <source>Further members, from among the compared methods</source>
        <translation>Thành viên thêm, từ các phương pháp đã so sánh</translation>
    </message>
    <message>
        <source>Rounds of self-training, at most</source>
        <translation>Số vòng tự huấn luyện tối đa</translation>
    </message>
    <message>
        <source>Members that vote on pseudo-labels</source>
        <translation>Thành viên bỏ phiếu cho nhãn giả</translation>
    </message>
    <message>
        <source>Voters that must agree</source>
        <translation>Số phiếu phải nhất trí</translation>
    </message>
    <message>
        <source>Confidence that they must exceed (0 to choose by rank)</source>
        <translation>Độ tin cậy mà chúng phải vượt (0 là chọn theo thứ hạng)</translation>
    </message>
    <message>
        <source>Member that breaks ties</source>
        <translation>Thành viên quyết định khi hòa phiếu</translation>
    </message>
    <message>
        <source>Keep the best round, and stop when one does not help</source>
        <translation>Giữ vòng tốt nhất và dừng khi một vòng không giúp ích</translation>
    </message>
    <message>
        <source>Sources of extra training data</source>
        <translation>Nguồn dữ liệu huấn luyện bổ sung</translation>
    </message>
    <message>
        <source>Balance the pseudo-labels, so that the rare label is not outnumbered</source>
        <translation>Cân bằng nhãn giả, để nhãn hiếm không bị lấn át</translation>
    </message>
    <message>
        <source>Unlabelled posts that the members vote on</source>
        <translation>Số bài chưa gán nhãn để các thành viên bỏ phiếu</translation>
    </message>
    <message>
        <source>Unlabelled posts in training</source>
        <translation>Số bài chưa gán nhãn khi huấn luyện</translation>
    </message>
    <message>
        <source>Unlabelled posts that the finished model reads</source>
        <translation>Số bài chưa gán nhãn mà mô hình cuối sẽ đọc</translation>
    </message>
    <message>
        <source>Encoder layers that GAN-BERT trains (0 for what suits the machine)</source>
        <translation>Số lớp bộ mã hóa mà GAN-BERT huấn luyện (0 là tùy theo máy)</translation>
    </message>
    <message>
        <source>Have GAN-BERT train a small adapter in every layer instead</source>
        <translation>Thay vào đó, cho GAN-BERT huấn luyện một adapter nhỏ ở mỗi lớp</translation>
    </message>
    <message>
        <source>Train GAN-BERT with its generator</source>
        <translation>Huấn luyện GAN-BERT cùng bộ sinh</translation>
    </message>
    <message>
        <source>What label propagation&apos;s graph is built on</source>
        <translation>Cơ sở dựng đồ thị lan truyền nhãn</translation>
    </message>
    <message>
        <source>Spread labels, in place of holding given ones fixed</source>
        <translation>Cho nhãn lan tỏa, thay vì cố định các nhãn đã có</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>một số từ %1 đến %2</translation>
    </message>
    <message>
        <source>The option “%1” cannot be “%2”. It takes: %3.</source>
        <translation>Tùy chọn “%1” không thể là “%2”. Tùy chọn này nhận: %3.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Check the folder and the free space.</source>
        <translation>Không ghi được %1: %2. Hãy kiểm tra thư mục và dung lượng trống.</translation>
    </message>
    <message>
        <source>Predicted by the filter.</source>
        <translation>Do bộ lọc dự đoán.</translation>
    </message>
    <message>
        <source>The encoder %1 is not on this machine.</source>
        <translation>Máy này chưa có bộ mã hóa %1.</translation>
    </message>
    <message>
        <source>Cannot write to %1. Check the folder and the free space.</source>
        <translation>Không ghi được vào %1. Hãy kiểm tra thư mục và dung lượng trống.</translation>
    </message>
    <message>
        <source>Predicted by the filter, with embeddings.</source>
        <translation>Do bộ lọc dự đoán, có dùng vectơ nhúng.</translation>
    </message>
    <message>
        <source>Predicted by the filter and the deep model together.</source>
        <translation>Do bộ lọc và mô hình sâu cùng dự đoán.</translation>
    </message>
    <message>
        <source>The deep model had no part: this machine lacks its weights or its encoder, or they are damaged. Train again to have it.</source>
        <translation>Mô hình sâu không tham gia: máy này thiếu trọng số hoặc bộ mã hóa của nó, hoặc chúng bị hỏng. Hãy huấn luyện lại để dùng được.</translation>
    </message>
    <message>
        <source>Spans are from the fast and the deep tagger together.</source>
        <translation>Các đoạn do bộ gán thẻ nhanh và sâu cùng đưa ra.</translation>
    </message>
    <message>
        <source>Spans are from the fast tagger alone: this machine lacks the deep tagger&apos;s weights or its encoder, or they are damaged. Train again to have it.</source>
        <translation>Các đoạn chỉ do bộ gán thẻ nhanh đưa ra: máy này thiếu trọng số hoặc bộ mã hóa của bộ gán thẻ sâu, hoặc chúng bị hỏng. Hãy huấn luyện lại để có nó.</translation>
    </message>
    <message>
        <source>Spans are from the fast tagger.</source>
        <translation>Các đoạn do bộ gán thẻ nhanh đưa ra.</translation>
    </message>
    <message>
        <source>The program crivo-trainer is missing from %1. Install Crivo again.</source>
        <translation>Thiếu chương trình crivo-trainer trong %1. Hãy cài lại Crivo.</translation>
    </message>
    <message>
        <source>The trainer stopped before it was done. It may have been killed, or have run out of memory. No label was lost: close other programs and try again.</source>
        <translation>Trình huấn luyện đã dừng khi chưa xong, có thể do bị buộc dừng hoặc hết bộ nhớ. Không nhãn nào bị mất: hãy đóng các chương trình khác rồi thử lại.</translation>
    </message>
    <message>
        <source>%1 It said: %2</source>
        <translation>%1 Thông báo của nó: %2</translation>
    </message>
    <message>
        <source>Could not start crivo-trainer: %1. Install Crivo again.</source>
        <translation>Không khởi động được crivo-trainer: %1. Hãy cài lại Crivo.</translation>
    </message>
    <message>
        <source>Crivo&apos;s model of abuse fits only the default encoder. Choose that one first.</source>
        <translation>Mô hình nhận diện lời lăng mạ của Crivo chỉ hợp với bộ mã hóa mặc định. Hãy chọn bộ đó trước.</translation>
    </message>
    <message>
        <source>The project has no encoder. Choose one first.</source>
        <translation>Dự án chưa có bộ mã hóa. Hãy chọn một bộ trước.</translation>
    </message>
    <message>
        <source>The project&apos;s encoder, %1, is not on this machine. Fetch it, or choose to go without.</source>
        <translation>Máy này chưa có bộ mã hóa %1 của dự án. Hãy tải về, hoặc chọn không dùng bộ mã hóa.</translation>
    </message>
    <message>
        <source>The models start from this classifier&apos;s own classes.</source>
        <translation>Các mô hình khởi đầu từ chính các lớp của bộ phân loại này.</translation>
    </message>
    <message>
        <source>The models start from Crivo&apos;s model of abuse.</source>
        <translation>Các mô hình khởi đầu từ mô hình nhận diện lời lăng mạ của Crivo.</translation>
    </message>
    <message>
        <source>The encoder is tuned on borrowed posts.</source>
        <translation>Bộ mã hóa đã được tinh chỉnh trên các bài mượn.</translation>
    </message>
    <message>
        <source>This encoder scores nothing by itself. Choose the default encoder with its adapter, or a text classifier.</source>
        <translation>Bộ mã hóa này không tự chấm điểm được. Hãy chọn bộ mã hóa mặc định cùng adapter của nó, hoặc một bộ phân loại văn bản.</translation>
    </message>
    <message>
        <source>Posts were erased or taken back during training, so the new model was thrown away. Train again.</source>
        <translation>Có bài bị xóa hoặc thu lại trong lúc huấn luyện nên mô hình mới đã bị bỏ. Hãy huấn luyện lại.</translation>
    </message>
    <message>
        <source>Another Crivo is making %1. Wait for it, or choose another name.</source>
        <translation>Một Crivo khác đang tạo %1. Hãy chờ hoặc chọn tên khác.</translation>
    </message>
    <message>
        <source>Could not create %1: %2.</source>
        <translation>Không tạo được %1: %2.</translation>
    </message>
    <message>
        <source>This is a demo. Its town, groups and comments are invented and model-written, and its three simulated annotators&apos; labels are model-labelled.</source>
        <translation>Đây là bản demo. Thị trấn, các nhóm người và bình luận đều là hư cấu do mô hình viết, và nhãn của ba người gán nhãn mô phỏng cũng do mô hình gán.</translation>
    </message>
    <message>
        <source>The scheme has just changed. Please answer this post again.</source>
        <translation>Lược đồ vừa thay đổi. Vui lòng trả lời lại bài này.</translation>
    </message>
    <message>
        <source>The precision must be at least 0.5 and below 1. No audit can certify that there is no error at all.</source>
        <translation>Độ chính xác phải từ 0.5 trở lên và nhỏ hơn 1. Không mẫu thẩm định nào chứng nhận được là hoàn toàn không có lỗi.</translation>
    </message>
    <message>
        <source>The share of posts that may be missed must be from 0 to 1.</source>
        <translation>Tỷ lệ bài được phép bỏ sót phải từ 0 đến 1.</translation>
    </message>
    <message>
        <source>“%1” is not asked of every post, so a random audit cannot certify it. Choose another dimension.</source>
        <translation>“%1” không được hỏi ở mọi bài nên mẫu thẩm định ngẫu nhiên không chứng nhận được. Hãy chọn tiêu chí khác.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Labels that were certified earlier stay (posts: %L1).</source>
        <translation>Các nhãn đã chứng nhận trước đó được giữ nguyên (số bài: %L1).</translation>
    </message>
    <message>
        <source>If you withdraw them first, the audit certifies %L1 more in all.</source>
        <translation>Nếu bạn thu hồi chúng trước, mẫu thẩm định chứng nhận thêm tổng cộng %L1.</translation>
    </message>
    <message>
        <source>There is no unlabelled post. Import more.</source>
        <translation>Không còn bài nào chưa gán nhãn. Hãy nhập thêm.</translation>
    </message>
    <message>
        <source>Nothing can be certified at these bounds yet.</source>
        <translation>Chưa thể chứng nhận gì ở các giới hạn này.</translation>
    </message>
    <message>
        <source>At a precision of %L1%, the audit already certifies %L2 posts.</source>
        <translation>Ở độ chính xác %L1%, mẫu thẩm định đã chứng nhận được %L2 bài.</translation>
    </message>
    <message>
        <source>At 95% confidence, at least %1 of each machine label is right, and at most %2 of all posts with %4 are missed. That rests on %L3 audit posts.</source>
        <translation>Với độ tin cậy 95%, ít nhất %1 của mỗi nhãn máy là đúng, và tối đa %2 số bài có %4 bị bỏ sót. Kết quả dựa trên %L3 bài thẩm định.</translation>
    </message>
    <message>
        <source>With %L1 more audit posts, some labels will be certified at least four times in five.</source>
        <translation>Với thêm %L1 bài thẩm định, ít nhất bốn trên năm lần sẽ có một số nhãn được chứng nhận.</translation>
    </message>
    <message>
        <source>These bounds are out of reach: no larger audit is likely enough to certify them for this model. Ask for less, or label more posts to improve the model and then draw a new audit.</source>
        <translation>Các giới hạn này ngoài tầm với: không mẫu thẩm định lớn hơn nào có đủ khả năng chứng nhận chúng cho mô hình này. Hãy hạ yêu cầu, hoặc gán nhãn thêm bài để cải thiện mô hình rồi rút mẫu thẩm định mới.</translation>
    </message>
    <message>
        <source>This needs a random audit of at least %L1 posts, drawn after there is a model.</source>
        <translation>Việc này cần mẫu thẩm định ngẫu nhiên ít nhất %L1 bài, rút sau khi đã có mô hình.</translation>
    </message>
    <message>
        <source>The audit is too small. It needs at least %L1 more posts, and usually several hundred.</source>
        <translation>Mẫu thẩm định quá nhỏ. Cần thêm ít nhất %L1 bài, và thường là vài trăm.</translation>
    </message>
    <message>
        <source>Audit posts that were skipped, unclear or tied count as errors until someone decides (posts: %L1).</source>
        <translation>Bài thẩm định bị bỏ qua, không rõ hoặc hòa phiếu được tính là lỗi cho đến khi có người quyết định (số bài: %L1).</translation>
    </message>
    <message>
        <source>No labelled post was drawn at random, so nothing can be said of the rest. The share among the labelled posts is no estimate: it depends on how they were picked.</source>
        <translation>Không bài đã gán nhãn nào được rút ngẫu nhiên, nên không thể nói gì về phần còn lại. Tỷ lệ trong các bài đã gán nhãn không phải là ước lượng: nó tùy vào cách chọn bài.</translation>
    </message>
    <message>
        <source>The random audit says nothing about many of the posts, so there is no estimate for all of them.</source>
        <translation>Mẫu thẩm định ngẫu nhiên không cho biết gì về nhiều bài, nên không có ước lượng cho toàn bộ.</translation>
    </message>
    <message>
        <source>It was drawn from a narrowed pool (%1).</source>
        <translation>Mẫu được rút từ kho bài đã thu hẹp (%1).</translation>
    </message>
    <message>
        <source>Posts were imported after it was drawn.</source>
        <translation>Có bài được nhập sau khi rút mẫu.</translation>
    </message>
    <message>
        <source>Among the %L1 posts that it was drawn from, %2 are “%3” (95% interval: %4 to %5).</source>
        <translation>Trong %L1 bài dùng để rút mẫu, %2 là “%3” (khoảng 95%: %4 đến %5).</translation>
    </message>
    <message>
        <source>Every post is labelled, so these are counts and not estimates.</source>
        <translation>Mọi bài đều đã gán nhãn, nên đây là số đếm chứ không phải ước lượng.</translation>
    </message>
    <message>
        <source>Estimated from the random audit (posts: %L1), with 95% intervals.</source>
        <translation>Ước lượng từ mẫu thẩm định ngẫu nhiên (số bài: %L1), với khoảng tin cậy 95%.</translation>
    </message>
    <message>
        <source>Nearly every post has an answer, so these are counts. The intervals allow for any answer where there is no blind gold.</source>
        <translation>Gần như bài nào cũng có câu trả lời, nên đây là số đếm. Các khoảng tính đến mọi câu trả lời có thể ở những bài không có nhãn chuẩn độc lập.</translation>
    </message>
    <message>
        <source>Audit posts that were imported as a random sample: %L1.</source>
        <translation>Số bài thẩm định được nhập dưới dạng mẫu ngẫu nhiên: %L1.</translation>
    </message>
    <message>
        <source>Some were drawn from a narrowed pool (%1), and count only for it.</source>
        <translation>Một số bài được rút từ kho bài đã thu hẹp (%1) và chỉ tính cho kho đó.</translation>
    </message>
    <message>
        <source>Audit posts that were skipped, unclear, tied or not blind widen the intervals until someone decides them (posts: %L1). In the estimate, a tie counts by how such ties tend to be decided.</source>
        <translation>Các bài thẩm định bị bỏ qua, không rõ, hòa phiếu hoặc không độc lập làm các khoảng rộng ra cho đến khi có người quyết định (số bài: %L1). Trong ước lượng, bài hòa phiếu được tính theo cách những ca như vậy thường được phân xử.</translation>
    </message>
    <message>
        <source>Answers given under a suggestion may have been accepted unread, so they are checked against the audit&apos;s blind answers (posts: %L1).</source>
        <translation>Câu trả lời khi có gợi ý có thể đã được chấp nhận mà chưa đọc, nên được đối chiếu với các câu trả lời độc lập của mẫu thẩm định (số bài: %L1).</translation>
    </message>
    <message>
        <source>The intervals allow for other answers that were not blind to be wrong (posts: %L1).</source>
        <translation>Các khoảng tính đến khả năng những câu trả lời không độc lập khác bị sai (số bài: %L1).</translation>
    </message>
    <message>
        <source>No audit has reached a few posts that came later or lie outside its pool (posts: %L1). The estimate assumes that they are like the rest, and the intervals allow for anything.</source>
        <translation>Chưa mẫu thẩm định nào bao quát một số ít bài đến sau hoặc nằm ngoài kho bài của mẫu (số bài: %L1). Ước lượng giả định chúng giống các bài còn lại, còn các khoảng tính đến mọi khả năng.</translation>
    </message>
    <message>
        <source>It takes a random audit to tell how many posts with “%1” are still to be found.</source>
        <translation>Cần một mẫu thẩm định ngẫu nhiên mới biết còn bao nhiêu bài có “%1” chưa tìm ra.</translation>
    </message>
    <message>
        <source>Posts with “%5” found: %L1. Still to be found: about %L2, and from %L3 to %L4 at 95% confidence.</source>
        <translation>Số bài có “%5” đã tìm ra: %L1. Còn phải tìm: khoảng %L2, và từ %L3 đến %L4 với độ tin cậy 95%.</translation>
    </message>
    <message>
        <source>Each estimate is a change in the log-odds of “%1”, with the other terms held equal.</source>
        <translation>Mỗi ước lượng là mức thay đổi log-odds của “%1”, khi các số hạng khác không đổi.</translation>
    </message>
    <message>
        <source>Each estimate is a change in the share of “%1”, with the other terms held equal.</source>
        <translation>Mỗi ước lượng là mức thay đổi tỷ lệ “%1”, khi các số hạng khác không đổi.</translation>
    </message>
    <message>
        <source>The groups of “%1” are compared with “%2”.</source>
        <translation>Các nhóm của “%1” được so với “%2”.</translation>
    </message>
    <message>
        <source>“date” is the change in one year.</source>
        <translation>“date” là mức thay đổi trong một năm.</translation>
    </message>
    <message>
        <source>Estimated for %L1 posts from a random audit of %L2, with 95% intervals.</source>
        <translation>Ước lượng cho %L1 bài từ mẫu thẩm định ngẫu nhiên gồm %L2 bài, với khoảng 95%.</translation>
    </message>
    <message>
        <source>Estimated from the labels of %L1 posts, with 95% intervals.</source>
        <translation>Ước lượng từ nhãn của %L1 bài, với khoảng 95%.</translation>
    </message>
    <message>
        <source>Only the posts of the pool count (%1).</source>
        <translation>Chỉ tính các bài trong kho bài (%1).</translation>
    </message>
    <message>
        <source>Posts with no value in one of the columns are left out (posts: %L1).</source>
        <translation>Các bài thiếu giá trị ở một trong các cột bị loại (số bài: %L1).</translation>
    </message>
    <message>
        <source>Posts that were skipped, unclear, tied, not blind or beyond the audit’s reach widen the intervals until someone decides them (posts: %L1).</source>
        <translation>Các bài bị bỏ qua, không rõ, hòa phiếu, không độc lập hoặc ngoài phạm vi mẫu thẩm định làm các khoảng rộng ra cho đến khi có người quyết định (số bài: %L1).</translation>
    </message>
    <message>
        <source>Answers given under a suggestion are checked against the audit (posts: %L1).</source>
        <translation>Câu trả lời khi có gợi ý được đối chiếu với mẫu thẩm định (số bài: %L1).</translation>
    </message>
    <message>
        <source>The intervals treat the posts as a sample of a larger source (independent clusters: %L1).</source>
        <translation>Các khoảng coi các bài là mẫu của một nguồn lớn hơn (số cụm độc lập: %L1).</translation>
    </message>
    <message>
        <source>already within that margin</source>
        <translation>đã trong biên sai số đó</translation>
    </message>
    <message>
        <source>about %L1 more audit posts</source>
        <translation>thêm khoảng %L1 bài thẩm định</translation>
    </message>
    <message>
        <source>out of reach until the undecided posts are decided</source>
        <translation>chưa thể đạt khi còn bài chưa quyết định</translation>
    </message>
    <message>
        <source>out of reach with these posts</source>
        <translation>không thể đạt với các bài này</translation>
    </message>
    <message>
        <source>The project has no posts yet. Import some.</source>
        <translation>Dự án chưa có bài đăng nào. Hãy nhập bài.</translation>
    </message>
    <message>
        <source>The pool has no posts. Take a condition out of it.</source>
        <translation>Kho bài không có bài nào. Hãy bỏ bớt một điều kiện.</translation>
    </message>
    <message>
        <source>Others’ answers are left out where you have yet to give your own blind answer (posts: %L1).</source>
        <translation>Câu trả lời của người khác được bỏ ra ở những bài bạn chưa đưa câu trả lời độc lập của mình (số bài: %L1).</translation>
    </message>
    <message>
        <source>Only a model is exported for one dimension. The other exports hold them all.</source>
        <translation>Chỉ mô hình mới được xuất cho một tiêu chí. Các bản xuất khác chứa mọi tiêu chí.</translation>
    </message>
    <message>
        <source>Only labels can be exported with ids in place of text. Export gold, annotations or a dataset.</source>
        <translation>Chỉ nhãn mới xuất được với id thay cho văn bản. Hãy xuất nhãn chuẩn, các lượt gán nhãn hoặc một bộ dữ liệu.</translation>
    </message>
    <message>
        <source>BIO tags go with labels and their text. Export gold or annotations with the text.</source>
        <translation>Thẻ BIO đi kèm nhãn và văn bản. Hãy xuất nhãn chuẩn hoặc các lượt gán nhãn cùng với văn bản.</translation>
    </message>
    <message>
        <source>BIO tags are made from spans, and the scheme asks for none. Do without them.</source>
        <translation>Thẻ BIO được tạo từ các đoạn, mà lược đồ không yêu cầu đoạn nào. Hãy bỏ tùy chọn này.</translation>
    </message>
    <message>
        <source>This would replace %1, which is not as an export left it. Choose another folder.</source>
        <translation>Thao tác này sẽ thay %1, vốn không còn nguyên như một lần xuất để lại. Hãy chọn thư mục khác.</translation>
    </message>
    <message>
        <source>Rows written: %L1</source>
        <translation>Số hàng đã ghi: %L1</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>Trong %1: %2</translation>
    </message>
    <message>
        <source>Ties left open: %L1</source>
        <translation>Hòa phiếu còn bỏ ngỏ: %L1</translation>
    </message>
    <message>
        <source>Machine labels, which have the source “model”: %L1</source>
        <translation>Nhãn máy, có nguồn là “model”: %L1</translation>
    </message>
    <message>
        <source>Overlapping spans, which are whole in the offsets but cut in the BIO tags: %L1</source>
        <translation>Các đoạn chồng nhau, còn nguyên theo vị trí nhưng bị cắt trong thẻ BIO: %L1</translation>
    </message>
    <message>
        <source>Cells given a leading apostrophe, so that no spreadsheet runs them: %L1. The column crivo:guarded names them.</source>
        <translation>Số ô được thêm dấu nháy đơn ở đầu để bảng tính không thực thi: %L1. Cột crivo:guarded cho biết đó là những ô nào.</translation>
    </message>
    <message>
        <source>Gold labels</source>
        <translation>Nhãn chuẩn</translation>
    </message>
    <message>
        <source>A row for each labelled post, by ruling or by vote.</source>
        <translation>Mỗi bài đã gán nhãn một hàng, theo phán quyết hoặc theo phiếu.</translation>
    </message>
    <message>
        <source>Every annotation</source>
        <translation>Mọi lượt gán nhãn</translation>
    </message>
    <message>
        <source>A row for each answer, with who gave it and how.</source>
        <translation>Mỗi câu trả lời một hàng, kèm người trả lời và cách trả lời.</translation>
    </message>
    <message>
        <source>The posts</source>
        <translation>Các bài đăng</translation>
    </message>
    <message>
        <source>Every post as it was imported, with all its columns.</source>
        <translation>Mọi bài như lúc nhập, với đủ các cột.</translation>
    </message>
    <message>
        <source>Notes and doubts</source>
        <translation>Ghi chú và băn khoăn</translation>
    </message>
    <message>
        <source>People&apos;s notes, and the posts that they skipped or found unclear.</source>
        <translation>Ghi chú của mọi người, và những bài họ bỏ qua hoặc thấy không rõ.</translation>
    </message>
    <message>
        <source>Checks and practice</source>
        <translation>Kiểm tra và luyện tập</translation>
    </message>
    <message>
        <source>The answers to posts whose gold was known, which are no votes.</source>
        <translation>Câu trả lời cho các bài đã biết nhãn chuẩn, không được tính là phiếu.</translation>
    </message>
    <message>
        <source>A row for each of its answers, beside people&apos;s gold.</source>
        <translation>Mỗi câu trả lời của nó một hàng, cạnh nhãn chuẩn của con người.</translation>
    </message>
    <message>
        <source>A dataset for Hugging Face</source>
        <translation>Bộ dữ liệu cho Hugging Face</translation>
    </message>
    <message>
        <source>A folder with gold, every vote and a dataset card.</source>
        <translation>Một thư mục gồm nhãn chuẩn, mọi phiếu và thẻ mô tả bộ dữ liệu.</translation>
    </message>
    <message>
        <source>A model for Hugging Face</source>
        <translation>Mô hình cho Hugging Face</translation>
    </message>
    <message>
        <source>The encoder, fine-tuned on gold, with its held-out score.</source>
        <translation>Bộ mã hóa được tinh chỉnh trên nhãn chuẩn, kèm điểm trên các bài giữ riêng.</translation>
    </message>
    <message>
        <source>There is no export called “%1”.</source>
        <translation>Không có kiểu xuất nào tên là “%1”.</translation>
    </message>
    <message>
        <source>Machine labels, vote shares and splits go with gold labels only. Export gold, or do without them.</source>
        <translation>Nhãn máy, tỷ lệ phiếu và chia tập chỉ đi cùng nhãn chuẩn. Hãy xuất nhãn chuẩn hoặc bỏ các tùy chọn đó.</translation>
    </message>
    <message>
        <source>Writing to %1 would replace a project. Choose another name.</source>
        <translation>Ghi vào %1 sẽ thay thế một dự án. Hãy chọn tên khác.</translation>
    </message>
    <message>
        <source>Writing to %1 would replace %2. Choose another name.</source>
        <translation>Ghi vào %1 sẽ thay thế %2. Hãy chọn tên khác.</translation>
    </message>
    <message>
        <source>This would replace %1, a file that the project has imported. Choose another name.</source>
        <translation>Việc này sẽ thay thế %1, một tệp mà dự án đã nhập. Hãy chọn tên khác.</translation>
    </message>
    <message>
        <source>Majority</source>
        <translation>Đa số</translation>
    </message>
    <message>
        <source>The label with the most votes, or the median of a scale.</source>
        <translation>Nhãn có nhiều phiếu nhất, hoặc trung vị nếu là thang đo.</translation>
    </message>
    <message>
        <source>Unanimity</source>
        <translation>Nhất trí</translation>
    </message>
    <message>
        <source>Any disagreement stays open until a lead rules on it.</source>
        <translation>Mọi bất đồng đều bỏ ngỏ cho đến khi trưởng nhóm phân xử.</translation>
    </message>
    <message>
        <source>At least one vote</source>
        <translation>Ít nhất một phiếu</translation>
    </message>
    <message>
        <source>One vote is enough for a label that the scheme asks to find, and for any label of a multiple choice.</source>
        <translation>Một phiếu là đủ cho nhãn mà lược đồ yêu cầu tìm, và cho mọi nhãn của câu hỏi chọn nhiều.</translation>
    </message>
    <message>
        <source>Dawid-Skene</source>
        <translation>Dawid-Skene</translation>
    </message>
    <message>
        <source>Votes that differ are weighed by how each person tends to err. Scales keep the median.</source>
        <translation>Các phiếu khác nhau được cân theo xu hướng sai của từng người. Thang đo vẫn dùng trung vị.</translation>
    </message>
    <message>
        <source>rows of posts or authors that were erased</source>
        <translation>hàng của bài hoặc tác giả đã bị xóa vĩnh viễn</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, dòng %2: %3</translation>
    </message>
    <message>
        <source>The id “%1” already belongs to a post with another text. If this file is from another source, give its ids a prefix. If it only has remarks on the posts, use no column of texts.</source>
        <translation>Id “%1” đã thuộc về một bài có văn bản khác. Nếu tệp này từ nguồn khác, hãy thêm tiền tố cho id của nó. Nếu nó chỉ có nhận xét về các bài, đừng dùng cột văn bản.</translation>
    </message>
    <message>
        <source>A file of labels goes with one file of posts. Import the files one at a time.</source>
        <translation>Một tệp nhãn chỉ đi với một tệp bài đăng. Hãy nhập từng tệp một.</translation>
    </message>
    <message>
        <source>label cells that stand for no answer</source>
        <translation>ô nhãn mang nghĩa không trả lời</translation>
    </message>
    <message>
        <source>answers to “%1”, which has no place in the scheme</source>
        <translation>câu trả lời cho “%1”, vốn không có chỗ trong lược đồ</translation>
    </message>
    <message>
        <source>labels that the same annotator has already given in this file</source>
        <translation>nhãn mà cùng người gán nhãn đã đưa ra trong tệp này</translation>
    </message>
    <message>
        <source>This post has different labels, and the file does not say whose they are. Choose the column of annotators, or name the annotator of each column of labels.</source>
        <translation>Bài này có các nhãn khác nhau, và tệp không cho biết là của ai. Hãy chọn cột người gán nhãn, hoặc nêu tên người gán cho từng cột nhãn.</translation>
    </message>
    <message>
        <source>labels that a later row of the same annotator replaces</source>
        <translation>nhãn bị hàng sau của cùng người gán nhãn thay thế</translation>
    </message>
    <message>
        <source>gold labels that differ from the project&apos;s (name an annotator to add them)</source>
        <translation>nhãn chuẩn khác với của dự án (nêu tên người gán nhãn để thêm chúng)</translation>
    </message>
    <message>
        <source>empty answers to questions that were not asked</source>
        <translation>câu trả lời trống cho câu hỏi không được hỏi</translation>
    </message>
    <message>
        <source>No post has the id “%1”. Import the posts first, or choose the column of texts.</source>
        <translation>Không bài nào có id “%1”. Hãy nhập các bài trước hoặc chọn cột văn bản.</translation>
    </message>
    <message>
        <source>The id “%1” is given to two different texts. If a spreadsheet has rounded the ids, export them again as text. Or choose another column of ids.</source>
        <translation>Id “%1” được gán cho hai văn bản khác nhau. Nếu bảng tính đã làm tròn id, hãy xuất lại chúng ở dạng văn bản. Hoặc chọn cột id khác.</translation>
    </message>
    <message>
        <source>nothing marked</source>
        <translation>không đánh dấu gì</translation>
    </message>
    <message>
        <source>%1 (%2 marked)</source>
        <translation>%1 (đã đánh dấu %2)</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Marked words</source>
        <translation>Từ được đánh dấu</translation>
    </message>
    <message>
        <source>Free text</source>
        <translation>Văn bản tự do</translation>
    </message>
    <message>
        <source>nothing written</source>
        <translation>không viết gì</translation>
    </message>
    <message>
        <source>Single choice</source>
        <translation>Chọn một</translation>
    </message>
    <message>
        <source>Multiple choice</source>
        <translation>Chọn nhiều</translation>
    </message>
    <message>
        <source>Ordinal scale</source>
        <translation>Thang thứ bậc</translation>
    </message>
    <message>
        <source>Interval scale</source>
        <translation>Thang khoảng</translation>
    </message>
    <message>
        <source>%L1 more</source>
        <translation>%L1 mục khác</translation>
    </message>
    <message>
        <source>text from “%1”</source>
        <translation>văn bản từ “%1”</translation>
    </message>
    <message>
        <source>id from “%1”</source>
        <translation>id từ “%1”</translation>
    </message>
    <message>
        <source>ids made from the texts</source>
        <translation>id tạo từ văn bản</translation>
    </message>
    <message>
        <source>parent from “%1”</source>
        <translation>bài cha từ “%1”</translation>
    </message>
    <message>
        <source>thread from “%1”</source>
        <translation>luồng từ “%1”</translation>
    </message>
    <message>
        <source>turn from “%1”</source>
        <translation>lượt lời từ “%1”</translation>
    </message>
    <message>
        <source>context from %1</source>
        <translation>ngữ cảnh từ %1</translation>
    </message>
    <message>
        <source>title from “%1”</source>
        <translation>tiêu đề từ “%1”</translation>
    </message>
    <message>
        <source>author from “%1”</source>
        <translation>tác giả từ “%1”</translation>
    </message>
    <message>
        <source>date from “%1”</source>
        <translation>ngày từ “%1”</translation>
    </message>
    <message>
        <source>annotator from “%1”</source>
        <translation>người gán nhãn từ “%1”</translation>
    </message>
    <message>
        <source>labels for “%1” from %2</source>
        <translation>nhãn cho “%1” từ %2</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1 (%2): %3</translation>
    </message>
    <message>
        <source>Kept with the posts: %1</source>
        <translation>Được giữ cùng các bài: %1</translation>
    </message>
    <message>
        <source>Not imported as labels, but may hold some: %1</source>
        <translation>Không được nhập làm nhãn, nhưng có thể chứa nhãn: %1</translation>
    </message>
    <message>
        <source>marked “%1”</source>
        <translation>đã đánh dấu “%1”</translation>
    </message>
    <message>
        <source>wrote “%1”</source>
        <translation>đã viết “%1”</translation>
    </message>
    <message>
        <source>Posts added</source>
        <translation>Bài đã thêm</translation>
    </message>
    <message>
        <source>Posts already known</source>
        <translation>Bài đã có sẵn</translation>
    </message>
    <message>
        <source>Rows that are context only</source>
        <translation>Hàng chỉ là ngữ cảnh</translation>
    </message>
    <message>
        <source>Context posts added</source>
        <translation>Bài ngữ cảnh đã thêm</translation>
    </message>
    <message>
        <source>Context rows that stay posts until their earlier import is undone</source>
        <translation>Hàng ngữ cảnh vẫn là bài đăng cho đến khi hoàn tác lần nhập trước</translation>
    </message>
    <message>
        <source>Rows that only give labels</source>
        <translation>Hàng chỉ cho nhãn</translation>
    </message>
    <message>
        <source>Labels added</source>
        <translation>Nhãn đã thêm</translation>
    </message>
    <message>
        <source>Labels that replace an earlier one</source>
        <translation>Nhãn thay cho nhãn cũ</translation>
    </message>
    <message>
        <source>Labels already known</source>
        <translation>Nhãn đã có sẵn</translation>
    </message>
    <message>
        <source>Labels joined to the same annotator&apos;s in an earlier row</source>
        <translation>Nhãn được gộp với nhãn của cùng người đó ở hàng trước</translation>
    </message>
    <message>
        <source>Phrases that their post repeats, which are marked each time</source>
        <translation>Cụm từ lặp lại trong bài, được đánh dấu ở mọi chỗ</translation>
    </message>
    <message>
        <source>Imported gold labels replaced by the votes behind them</source>
        <translation>Nhãn chuẩn đã nhập được thay bằng các phiếu tạo nên chúng</translation>
    </message>
    <message>
        <source>Posts in the random sample</source>
        <translation>Số bài trong mẫu ngẫu nhiên</translation>
    </message>
    <message>
        <source>Skipped, %1</source>
        <translation>Đã bỏ qua, %1</translation>
    </message>
    <message>
        <source>Labels that name nobody are credited to: %1</source>
        <translation>Nhãn không ghi tên ai được ghi cho: %1</translation>
    </message>
    <message>
        <source>There was nothing to import.</source>
        <translation>Không có gì để nhập.</translation>
    </message>
    <message>
        <source>parent %1</source>
        <translation>bài cha %1</translation>
    </message>
    <message>
        <source>in reply to “%1”</source>
        <translation>trả lời “%1”</translation>
    </message>
    <message>
        <source>thread %1</source>
        <translation>luồng %1</translation>
    </message>
    <message>
        <source>title “%1”</source>
        <translation>tiêu đề “%1”</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>của %1</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>ngày %1</translation>
    </message>
    <message>
        <source>not “%1”</source>
        <translation>không phải “%1”</translation>
    </message>
    <message>
        <source>label “%1”</source>
        <translation>nhãn “%1”</translation>
    </message>
    <message>
        <source>“%1” predicts a scale. Choose an ordinal or interval dimension.</source>
        <translation>“%1” dự đoán một thang đo. Hãy chọn tiêu chí dạng thang thứ bậc hoặc thang khoảng.</translation>
    </message>
    <message>
        <source>There is nothing to compare. Choose at least one method.</source>
        <translation>Không có gì để so sánh. Hãy chọn ít nhất một phương pháp.</translation>
    </message>
    <message>
        <source>There is no file %1. Name a file of word vectors, or none.</source>
        <translation>Không có tệp %1. Hãy nêu một tệp vectơ từ, hoặc để trống.</translation>
    </message>
    <message>
        <source>It needs a checkpoint. Name one on the hub, or a folder.</source>
        <translation>Cần một checkpoint. Hãy nêu tên một checkpoint trên hub hoặc một thư mục.</translation>
    </message>
    <message>
        <source>%1 is too slow to retrain after every label. From the next training on it is the only deep model, and the filter blends it in.</source>
        <translation>%1 quá chậm để huấn luyện lại sau mỗi nhãn. Từ lần huấn luyện tới, nó là mô hình sâu duy nhất và bộ lọc sẽ kết hợp nó vào.</translation>
    </message>
    <message>
        <source>It will use the project&apos;s encoder.</source>
        <translation>Nó sẽ dùng bộ mã hóa của dự án.</translation>
    </message>
    <message>
        <source>The project changed while it ran. Run the comparison again.</source>
        <translation>Dự án đã thay đổi trong lúc chạy. Hãy chạy lại phép so sánh.</translation>
    </message>
    <message>
        <source>%1 is now the project&apos;s filter. It retrains after every label.</source>
        <translation>%1 giờ là bộ lọc của dự án. Nó huấn luyện lại sau mỗi nhãn.</translation>
    </message>
    <message>
        <source>“%1” is already one of the project&apos;s models.</source>
        <translation>“%1” đã là một mô hình của dự án.</translation>
    </message>
    <message>
        <source>%1 is in the ensemble from the next training on.</source>
        <translation>%1 nằm trong tổ hợp kể từ lần huấn luyện tới.</translation>
    </message>
    <message>
        <source>Extra training texts are a setting of the project, and do not come with it.</source>
        <translation>Văn bản huấn luyện thêm là cài đặt của dự án, không đi kèm phương pháp này.</translation>
    </message>
    <message>
        <source>A post can have several labels in “%1”. Name the one to compare methods on.</source>
        <translation>Một bài có thể có nhiều nhãn trong “%1”. Hãy nêu nhãn dùng để so sánh các phương pháp.</translation>
    </message>
    <message>
        <source>No posts were imported from “%1”. Choose among %2.</source>
        <translation>Không có bài nào được nhập từ “%1”. Hãy chọn trong số %2.</translation>
    </message>
    <message>
        <source>%L1 of the tested posts are not a random sample with blind answers, so the figures rank the methods but do not tell how they would do on the whole corpus.</source>
        <translation>%L1 bài được kiểm thử không phải mẫu ngẫu nhiên có câu trả lời độc lập, nên các con số xếp hạng được các phương pháp nhưng không cho biết kết quả trên toàn bộ ngữ liệu.</translation>
    </message>
    <message>
        <source>%L1 posts are learned from but not tested on, as they are not a random sample with blind answers. So the figures describe the posts that had no label when the test posts were drawn.</source>
        <translation>%L1 bài được dùng để học nhưng không để kiểm tra, vì chúng không phải mẫu ngẫu nhiên có câu trả lời độc lập. Vì vậy các con số mô tả những bài chưa có nhãn lúc rút các bài kiểm thử.</translation>
    </message>
    <message>
        <source>No import had a column “%1”. Import the parts of speech with the posts, or name a tagger.</source>
        <translation>Không lần nhập nào có cột “%1”. Hãy nhập từ loại cùng với các bài, hoặc nêu một bộ gán từ loại.</translation>
    </message>
    <message>
        <source>Learned from the labels of %1, and tested against gold.</source>
        <translation>Học từ nhãn của %1 và kiểm thử theo nhãn chuẩn.</translation>
    </message>
    <message>
        <source>Learned only from the posts of %1.</source>
        <translation>Chỉ học từ các bài của %1.</translation>
    </message>
    <message>
        <source>Tested only on the posts of %1.</source>
        <translation>Chỉ kiểm thử trên các bài của %1.</translation>
    </message>
    <message>
        <source>Posts of one thread can be on both sides of a split, which may raise the figures.</source>
        <translation>Các bài cùng luồng có thể nằm ở cả hai phía khi chia tập, khiến số liệu có thể cao lên.</translation>
    </message>
    <message>
        <source>The file&apos;s “%1” has answers of another kind than the dimension “%2”. Choose another dimension for it.</source>
        <translation>“%1” trong tệp có kiểu câu trả lời khác với tiêu chí “%2”. Hãy chọn tiêu chí khác cho nó.</translation>
    </message>
    <message>
        <source>The scheme has no dimension “%1”. Say which one these spans are for.</source>
        <translation>Lược đồ không có tiêu chí “%1”. Hãy cho biết các đoạn này thuộc tiêu chí nào.</translation>
    </message>
    <message>
        <source>A span has no label, and “%1” has several. Give each span its label.</source>
        <translation>Một đoạn không có nhãn, mà “%1” có nhiều nhãn. Hãy ghi nhãn cho từng đoạn.</translation>
    </message>
    <message>
        <source>“%1” stands for several labels, but a span takes only one.</source>
        <translation>“%1” ứng với nhiều nhãn, nhưng mỗi đoạn chỉ nhận một nhãn.</translation>
    </message>
    <message>
        <source>%1 Say which label “%2” stands for.</source>
        <translation>%1 Hãy cho biết “%2” ứng với nhãn nào.</translation>
    </message>
    <message>
        <source>“%1” has several labels, but “%2” takes only one. If they are the votes of several people, choose the column of annotators, or number the votes.</source>
        <translation>“%1” có nhiều nhãn, nhưng “%2” chỉ nhận một. Nếu đó là phiếu của nhiều người, hãy chọn cột người gán nhãn hoặc đánh số các phiếu.</translation>
    </message>
    <message>
        <source>“%1” has several labels, but “%2” takes only one.</source>
        <translation>“%1” có nhiều nhãn, nhưng “%2” chỉ nhận một.</translation>
    </message>
    <message>
        <source>%1: the column for “%2” has over %3 different values, so it is hardly one of labels.</source>
        <translation>%1: cột cho “%2” có hơn %3 giá trị khác nhau nên khó có thể là cột nhãn.</translation>
    </message>
    <message>
        <source>The file&apos;s own labels</source>
        <translation>Nhãn có trong tệp</translation>
    </message>
    <message>
        <source>The model in use: macro-F1 %L1 (95% interval: %L2 to %L3)</source>
        <translation>Mô hình đang dùng: macro-F1 %L1 (khoảng 95%: %L2 đến %L3)</translation>
    </message>
    <message>
        <source>The model in use, on the labelled posts only: macro-F1 %L1 (95% interval: %L2 to %L3)</source>
        <translation>Mô hình đang dùng, chỉ trên các bài đã gán nhãn: macro-F1 %L1 (khoảng 95%: %L2 đến %L3)</translation>
    </message>
    <message>
        <source>The model in use, on unlabelled posts: macro-F1 %L1 (95% interval: %L2 to %L3)</source>
        <translation>Mô hình đang dùng, trên các bài chưa gán nhãn: macro-F1 %L1 (khoảng 95%: %L2 đến %L3)</translation>
    </message>
    <message>
        <source>Measured on %L1 labelled posts, each predicted by a model that did not train on it.</source>
        <translation>Đo trên %L1 bài đã gán nhãn, mỗi bài do một mô hình không học từ bài đó dự đoán.</translation>
    </message>
    <message>
        <source>The interval allows for any decision on random posts that are tied or were skipped (posts: %L1).</source>
        <translation>Khoảng này đã tính đến mọi quyết định có thể về các bài ngẫu nhiên hòa phiếu hoặc bị bỏ qua (số bài: %L1).</translation>
    </message>
    <message>
        <source>Too few are a random sample of the corpus with blind answers, so the figures describe only these posts. Draw a random audit to measure the model on the others.</source>
        <translation>Quá ít bài là mẫu ngẫu nhiên của ngữ liệu có câu trả lời độc lập, nên các con số chỉ mô tả các bài này. Hãy rút mẫu thẩm định ngẫu nhiên để đo mô hình trên các bài còn lại.</translation>
    </message>
    <message>
        <source>The labels given after the first %L1 contradict the model far more often than the earlier ones. Some of them may be wrong.</source>
        <translation>Các nhãn gán sau %L1 nhãn đầu trái với mô hình nhiều hơn hẳn so với trước đó. Một số nhãn có thể sai.</translation>
    </message>
    <message>
        <source>no model: free text is not predicted</source>
        <translation>không có mô hình: văn bản tự do không được dự đoán</translation>
    </message>
    <message>
        <source>no model yet: it learns from the first spans that you mark</source>
        <translation>chưa có mô hình: nó học từ những đoạn đầu tiên bạn đánh dấu</translation>
    </message>
    <message>
        <source>no model yet: it learns from your first labels</source>
        <translation>chưa có mô hình: sẽ học từ các nhãn đầu tiên của bạn</translation>
    </message>
    <message>
        <source>no model yet: all labels are the same, so search Posts for another kind</source>
        <translation>chưa có mô hình: mọi nhãn giống nhau, hãy tìm loại khác ở trang Bài đăng</translation>
    </message>
    <message>
        <source>learning: suggestions start after a few more of the rarer labels</source>
        <translation>đang học: sẽ có gợi ý sau vài nhãn hiếm nữa</translation>
    </message>
    <message>
        <source>model up to date</source>
        <translation>mô hình đã cập nhật</translation>
    </message>
    <message>
        <source>The strategy “%1” needs an ensemble that is in use. Train it first, put one to use on the Models page, or choose “uncertain”.</source>
        <translation>Chiến lược “%1” cần một tổ hợp đang được dùng. Hãy huấn luyện trước, đưa một tổ hợp vào dùng ở trang Mô hình, hoặc chọn “uncertain”.</translation>
    </message>
    <message>
        <source>The strategy “%1” needs a model, and there is none until the labels hold two different answers. Start with a random phase.</source>
        <translation>Chiến lược “%1” cần mô hình, mà chỉ có mô hình khi các nhãn có hai câu trả lời khác nhau. Hãy bắt đầu bằng một đợt ngẫu nhiên.</translation>
    </message>
    <message>
        <source>The strategy “%1” needs a post that has the label to find, and an author or a thread. There is none yet. Choose another strategy.</source>
        <translation>Chiến lược “%1” cần một bài có nhãn cần tìm, và có tác giả hoặc luồng. Hiện chưa có bài nào. Hãy chọn chiến lược khác.</translation>
    </message>
    <message>
        <source>The pool has no posts left that nobody has had. Import more, or widen the pool.</source>
        <translation>Kho bài không còn bài nào chưa giao cho ai. Hãy nhập thêm hoặc mở rộng kho bài.</translation>
    </message>
    <message numerus="yes">
        <source>The pool has only %Ln post(s) left that nobody has had. Make the phase no larger than that, or widen the pool.</source>
        <translation>
            <numerusform>Kho bài chỉ còn %Ln bài chưa giao cho ai. Hãy lập đợt không lớn hơn số đó hoặc mở rộng kho bài.</numerusform>
        </translation>
    </message>
    <message>
        <source>The strategy has only %L1 posts to draw %L2 from, without copies, machine labels and other parts of the pool. Make the phase smaller, allow copies, or cut the pool into fewer parts.</source>
        <translation>Chiến lược chỉ có %L1 bài để rút %L2, không kể bản sao, nhãn máy và các phần khác của kho bài. Hãy thu nhỏ đợt, cho phép bản sao, hoặc chia kho bài thành ít phần hơn.</translation>
    </message>
    <message>
        <source>There is a threshold for “%1”, but no post has that value in the column to stratify by. Check the spelling and the column.</source>
        <translation>Có ngưỡng cho “%1”, nhưng không bài nào có giá trị đó trong cột dùng để phân tầng. Hãy kiểm tra chính tả và cột.</translation>
    </message>
    <message>
        <source>The scheme has just changed, and the model is being retrained. Try again in a moment.</source>
        <translation>Lược đồ vừa thay đổi và mô hình đang được huấn luyện lại. Hãy thử lại sau giây lát.</translation>
    </message>
    <message>
        <source>%1 is in more than one of the groups to mix. Choose groups that share no member.</source>
        <translation>%1 thuộc nhiều hơn một tổ cần trộn. Hãy chọn các tổ không có thành viên chung.</translation>
    </message>
    <message>
        <source>Choose at least one annotator.</source>
        <translation>Hãy chọn ít nhất một người gán nhãn.</translation>
    </message>
    <message>
        <source>A phase needs at least one post.</source>
        <translation>Mỗi đợt cần ít nhất một bài.</translation>
    </message>
    <message>
        <source>Someone is among the annotators twice. Name each person once.</source>
        <translation>Có người gán nhãn được nêu hai lần. Hãy nêu mỗi người một lần.</translation>
    </message>
    <message>
        <source>The overlap and the audit are shares of the phase, from 0 to 1.</source>
        <translation>Phần gán chung và mẫu thẩm định là tỷ lệ của đợt, từ 0 đến 1.</translation>
    </message>
    <message>
        <source>An overlap takes two annotators. Add one, or set the overlap to 0.</source>
        <translation>Gán chung cần hai người gán nhãn. Hãy thêm một người, hoặc đặt phần gán chung là 0.</translation>
    </message>
    <message>
        <source>The pool is cut into %2 parts (partitions), so there is no part %1. Choose an earlier one, or cut it into more.</source>
        <translation>Kho bài được chia thành %2 phần (phân vùng), nên không có phần %1. Hãy chọn phần có số nhỏ hơn, hoặc chia thành nhiều phần hơn.</translation>
    </message>
    <message>
        <source>A threshold is a probability, from 0 to 1.</source>
        <translation>Ngưỡng là một xác suất, từ 0 đến 1.</translation>
    </message>
    <message>
        <source>Free posts in the pool: %L1. Drawn at random as an audit: %L2. For more than one person: %L3.</source>
        <translation>Bài chưa giao trong kho: %L1. Rút ngẫu nhiên để thẩm định: %L2. Giao cho nhiều người: %L3.</translation>
    </message>
    <message>
        <source>There is no model yet to say how many posts will be %1.</source>
        <translation>Chưa có mô hình để cho biết bao nhiêu bài sẽ mang %1.</translation>
    </message>
    <message>
        <source>About %L1 posts are expected to be %3. A random sample would have %L2.</source>
        <translation>Dự kiến khoảng %L1 bài sẽ mang %3. Mẫu ngẫu nhiên sẽ có %L2.</translation>
    </message>
    <message>
        <source>These people must pass the practice first: %1.</source>
        <translation>Những người này phải đạt phần luyện tập trước: %1.</translation>
    </message>
    <message>
        <source>Phase %1 is answered, but has open ties: %L2</source>
        <translation>Đợt %1 đã trả lời xong, nhưng còn hòa phiếu: %L2</translation>
    </message>
    <message>
        <source>Phase %1 is complete</source>
        <translation>Đợt %1 đã hoàn tất</translation>
    </message>
    <message>
        <source>Phase %1 is closed</source>
        <translation>Đợt %1 đã đóng</translation>
    </message>
    <message>
        <source>phase %1 · all answered, with open ties</source>
        <translation>đợt %1 · đã trả lời hết, còn hòa phiếu</translation>
    </message>
    <message>
        <source>phase %1 complete</source>
        <translation>đợt %1 đã hoàn tất</translation>
    </message>
    <message>
        <source>phase %1 · you have finished your part</source>
        <translation>đợt %1 · bạn đã xong phần mình</translation>
    </message>
    <message>
        <source>phase %1 · the team has done %L2 of %L3</source>
        <translation>đợt %1 · nhóm đã làm %L2/%L3</translation>
    </message>
    <message>
        <source>phase %1 · %L2 of %L3</source>
        <translation>đợt %1 · %L2/%L3</translation>
    </message>
    <message>
        <source>Columns left out, since they first came after the output had begun: %1. To keep them, save the input as a file.</source>
        <translation>Các cột bị bỏ ra vì chỉ xuất hiện sau khi đầu ra đã bắt đầu: %1. Để giữ chúng, hãy lưu đầu vào thành tệp.</translation>
    </message>
    <message>
        <source>Not predicted, %1: %2</source>
        <translation>Không dự đoán, %1: %2</translation>
    </message>
    <message>
        <source>There is no model yet. Label some posts first, with at least two different answers.</source>
        <translation>Chưa có mô hình. Hãy gán nhãn một số bài trước, với ít nhất hai câu trả lời khác nhau.</translation>
    </message>
    <message>
        <source>No column of text was found in %1. Choose one.</source>
        <translation>Không tìm thấy cột văn bản nào trong %1. Hãy chọn một cột.</translation>
    </message>
    <message>
        <source>%1 already exists. Choose another name.</source>
        <translation>%1 đã tồn tại. Hãy chọn tên khác.</translation>
    </message>
    <message>
        <source>%1 is a copy of the project file of “%2”. Say who is using it first.</source>
        <translation>%1 là bản sao tệp dự án của “%2”. Hãy cho biết ai đang dùng nó trước.</translation>
    </message>
    <message>
        <source>Only a lead can do that. Ask %1.</source>
        <translation>Chỉ trưởng nhóm mới làm được việc đó. Hãy nhờ %1.</translation>
    </message>
    <message>
        <source>This copy belongs to %1, and takes only their own work. Others need a copy of their own, and a lead&apos;s work is for a lead.</source>
        <translation>Bản sao này thuộc về %1 và chỉ nhận công việc của chính người đó. Người khác cần bản sao riêng, còn việc của trưởng nhóm phải do trưởng nhóm làm.</translation>
    </message>
    <message>
        <source>One person</source>
        <translation>Một người</translation>
    </message>
    <message>
        <source>Unanimous</source>
        <translation>Nhất trí</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Trung vị</translation>
    </message>
    <message>
        <source>At least one</source>
        <translation>Ít nhất một</translation>
    </message>
    <message>
        <source>Ruled</source>
        <translation>Phân xử</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Máy</translation>
    </message>
    <message>
        <source>Open ties</source>
        <translation>Còn hòa phiếu</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Tiêu chí</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>không xác định</translation>
    </message>
    <message>
        <source>Asked only where “%1” is one of: %2.</source>
        <translation>Chỉ hỏi khi “%1” là một trong: %2.</translation>
    </message>
    <message>
        <source>No longer asked.</source>
        <translation>Không còn được hỏi.</translation>
    </message>
    <message>
        <source>Version %1 of its guidelines.</source>
        <translation>Hướng dẫn phiên bản %1.</translation>
    </message>
    <message>
        <source>Data report: %1</source>
        <translation>Báo cáo dữ liệu: %1</translation>
    </message>
    <message>
        <source>Written by Crivo %1 on %2.</source>
        <translation>Do Crivo %1 lập ngày %2.</translation>
    </message>
    <message>
        <source>This is the demo project. Its posts and labels are model-made.</source>
        <translation>Đây là dự án demo. Bài đăng và nhãn đều do mô hình tạo ra.</translation>
    </message>
    <message>
        <source>Posts: %1. Labelled: %2. Annotators: %3.</source>
        <translation>Số bài: %1. Đã gán nhãn: %2. Số người gán nhãn: %3.</translation>
    </message>
    <message>
        <source>Scheme</source>
        <translation>Lược đồ</translation>
    </message>
    <message>
        <source>Only a model that labels whole posts can be exported, and “%1” does not ask for that. Choose another dimension, or export a dataset to train on.</source>
        <translation>Chỉ xuất được mô hình gán nhãn cho cả bài, mà “%1” không hỏi điều đó. Hãy chọn tiêu chí khác, hoặc xuất bộ dữ liệu để huấn luyện.</translation>
    </message>
    <message>
        <source>The project has no encoder to fine-tune. Choose one first.</source>
        <translation>Dự án chưa có bộ mã hóa để tinh chỉnh. Hãy chọn một bộ trước.</translation>
    </message>
    <message>
        <source>The encoder %1 is not on this machine. Download it first.</source>
        <translation>Bộ mã hóa %1 không có trên máy này. Hãy tải xuống trước.</translation>
    </message>
    <message>
        <source>Too few posts have gold for “%1” to fine-tune a model. Label more, with at least two different answers.</source>
        <translation>Quá ít bài có nhãn chuẩn cho “%1” để tinh chỉnh mô hình. Hãy gán nhãn thêm, với ít nhất hai câu trả lời khác nhau.</translation>
    </message>
    <message>
        <source>No post was held out, so there is no score.</source>
        <translation>Không bài nào được giữ riêng, nên không có điểm.</translation>
    </message>
    <message>
        <source>Macro-F1 on %1 held-out posts: %2, with a 95% interval of %3 to %4.</source>
        <translation>Macro-F1 trên %1 bài giữ riêng: %2, với khoảng 95% từ %3 đến %4.</translation>
    </message>
    <message>
        <source>Test posts whose votes are tied, and which are scored by one of them: %L1.</source>
        <translation>Số bài kiểm thử hòa phiếu, được chấm theo một trong các phiếu: %L1.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Nhãn</translation>
    </message>
    <message>
        <source>The answer is the likeliest label or, for a multiple choice, each label above one half. %1 has the probabilities for each of these posts.</source>
        <translation>Câu trả lời là nhãn có xác suất cao nhất hoặc, nếu chọn nhiều, mọi nhãn có xác suất trên một nửa. %1 chứa xác suất cho từng bài này.</translation>
    </message>
    <message>
        <source>The encoder %1, fine-tuned by Crivo %2 on %3 labelled posts. It gives the probability of each label.</source>
        <translation>Bộ mã hóa %1, được Crivo %2 tinh chỉnh trên %3 bài đã gán nhãn. Nó cho xác suất của từng nhãn.</translation>
    </message>
    <message>
        <source>Guideline</source>
        <translation>Hướng dẫn</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Nhãn</translation>
    </message>
    <message>
        <source>Held-out score</source>
        <translation>Điểm trên các bài giữ riêng</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Hạn chế</translation>
    </message>
    <message>
        <source>It has learned from one corpus and its annotators, and may do worse on other posts. Its probabilities are not calibrated. It was trained on posts without their mentions and links, and scored on whole posts.</source>
        <translation>Nó học từ một ngữ liệu và những người gán nhãn ngữ liệu đó, nên có thể kém hơn trên các bài khác. Xác suất của nó chưa được hiệu chỉnh. Nó được huấn luyện trên các bài đã bỏ lượt nhắc tên và liên kết, và được chấm trên bài nguyên vẹn.</translation>
    </message>
    <message>
        <source>Its weights include an adapter that was trained on other corpora, whose terms may apply.</source>
        <translation>Trọng số của nó gồm một adapter được huấn luyện trên các ngữ liệu khác, và điều khoản của chúng có thể được áp dụng.</translation>
    </message>
    <message>
        <source>It has seen only the posts of which this question was asked.</source>
        <translation>Nó chỉ thấy các bài được hỏi câu hỏi này.</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>Nhãn chuẩn</translation>
    </message>
    <message>
        <source>%1 (retired)</source>
        <translation>%1 (ngừng dùng)</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>Lấy mẫu</translation>
    </message>
    <message>
        <source>Outside phases, the queue is set to draw %1 of its posts at random and show them with no suggestion. People for each such post: %2.</source>
        <translation>Ngoài các đợt, hàng đợi được đặt để rút ngẫu nhiên %1 số bài và hiển thị không kèm gợi ý. Số người cho mỗi bài như vậy: %2.</translation>
    </message>
    <message>
        <source>How the labelled posts were chosen</source>
        <translation>Cách chọn các bài đã gán nhãn</translation>
    </message>
    <message>
        <source>Some posts were drawn from a narrowed pool (%1). They describe that pool only.</source>
        <translation>Một số bài được rút từ kho bài đã thu hẹp (%1). Chúng chỉ mô tả kho bài đó.</translation>
    </message>
    <message>
        <source>The counts of gold labels use all %L1 labelled posts.</source>
        <translation>Số đếm nhãn chuẩn dùng cả %L1 bài đã gán nhãn.</translation>
    </message>
    <message>
        <source>Agreement on “%1” uses the %L2 posts with blind answers from two people or more. Readers who were called in to break a tie are left out.</source>
        <translation>Độ đồng thuận về “%1” dùng %L2 bài có câu trả lời độc lập của từ hai người trở lên. Người được mời vào để phá thế hòa phiếu không được tính.</translation>
    </message>
    <message>
        <source>No post from a random sample has a blind answer, so model scores and a test file describe only the labelled posts.</source>
        <translation>Không bài nào từ mẫu ngẫu nhiên có câu trả lời độc lập, nên điểm mô hình và tệp kiểm thử chỉ mô tả các bài đã gán nhãn.</translation>
    </message>
    <message>
        <source>Model scores and the test file can use the %L1 posts that are a random sample and have a blind answer.</source>
        <translation>Điểm mô hình và tệp kiểm thử có thể dùng %L1 bài thuộc mẫu ngẫu nhiên và có câu trả lời độc lập.</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Đợt</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Chiến lược</translation>
    </message>
    <message>
        <source>Posts planned</source>
        <translation>Số bài dự kiến</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Thẩm định</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Gán chung</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Giấy phép</translation>
    </message>
    <message>
        <source>On what terms may others use the data? For example: CC BY 4.0</source>
        <translation>Người khác được dùng dữ liệu theo điều khoản nào? Ví dụ: CC BY 4.0</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>Ngôn ngữ</translation>
    </message>
    <message>
        <source>Which languages are the posts in? For example: pt-BR, en</source>
        <translation>Các bài viết bằng ngôn ngữ nào? Ví dụ: pt-BR, en</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Nguồn</translation>
    </message>
    <message>
        <source>Where and when were the posts collected, and how were they chosen?</source>
        <translation>Các bài được thu thập ở đâu, khi nào, và được chọn ra sao?</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>Người gán nhãn</translation>
    </message>
    <message>
        <source>Who are the annotators, and how were they recruited and trained?</source>
        <translation>Người gán nhãn là ai, được tuyển và tập huấn ra sao?</translation>
    </message>
    <message>
        <source>Pay</source>
        <translation>Thù lao</translation>
    </message>
    <message>
        <source>What were the annotators paid, and how does that compare with local wages?</source>
        <translation>Người gán nhãn được trả bao nhiêu, và so với mức lương địa phương thì thế nào?</translation>
    </message>
    <message>
        <source>Consent</source>
        <translation>Sự đồng ý</translation>
    </message>
    <message>
        <source>What did the annotators, and the posts&apos; authors, agree to?</source>
        <translation>Người gán nhãn và tác giả các bài đã đồng ý những gì?</translation>
    </message>
    <message>
        <source>Ethics</source>
        <translation>Đạo đức</translation>
    </message>
    <message>
        <source>Who reviewed the study, and how were annotators and authors protected from harm?</source>
        <translation>Ai đã xét duyệt nghiên cứu, và người gán nhãn cùng tác giả được bảo vệ khỏi tổn hại ra sao?</translation>
    </message>
    <message>
        <source>The data statement has no field called “%1”.</source>
        <translation>Bản kê khai dữ liệu không có mục nào tên “%1”.</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Chủ đề</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>Kê khai</translation>
    </message>
    <message>
        <source>Not stated.</source>
        <translation>Không nêu.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Role and groups</source>
        <translation>Vai trò và tổ</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Số trả lời</translation>
    </message>
    <message>
        <source>Blind</source>
        <translation>Độc lập</translation>
    </message>
    <message>
        <source>Median seconds</source>
        <translation>Số giây trung vị</translation>
    </message>
    <message>
        <source>Matches gold</source>
        <translation>Khớp chuẩn</translation>
    </message>
    <message>
        <source>Took suggestion</source>
        <translation>Theo gợi ý</translation>
    </message>
    <message>
        <source>Checks right</source>
        <translation>Kiểm tra đúng</translation>
    </message>
    <message>
        <source>For “%1”. A blind answer was given with no suggestion and no other answer in view. Each person is compared with the ruling, or with the gold of the others&apos; votes.</source>
        <translation>Cho “%1”. Câu trả lời độc lập là câu được đưa ra khi không thấy gợi ý hay câu trả lời nào khác. Mỗi người được so với phán quyết, hoặc với nhãn chuẩn theo phiếu của những người khác.</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Độ đồng thuận</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha on blind answers, before any ruling, with 95% intervals from a Bayesian bootstrap over posts. It is nominal for a single choice, uses the MASI distance for a multiple choice, and is ordinal or interval for a scale, where the kappas and Gwet&apos;s coefficient have quadratic weights.</source>
        <translation>Alpha Krippendorff trên các câu trả lời độc lập, trước mọi phán quyết, với khoảng tin cậy 95% từ bootstrap Bayes trên các bài. Alpha ở dạng định danh với câu hỏi chọn một, dùng khoảng cách MASI với câu hỏi chọn nhiều, và ở dạng thứ bậc hoặc khoảng với thang đo, khi đó các kappa và hệ số Gwet dùng trọng số bậc hai.</translation>
    </message>
    <message>
        <source>For spans it is unitising alpha over characters, with the posts joined end to end. Shared posts: %1. Between pairs of people: %2.</source>
        <translation>Với các đoạn, đây là alpha phân đoạn tính theo ký tự, khi các bài được nối liền nhau. Bài chung: %1. Giữa từng cặp người: %2.</translation>
    </message>
    <message>
        <source>Shared posts</source>
        <translation>Bài gán chung</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>Raw agreement</source>
        <translation>Đồng thuận thô</translation>
    </message>
    <message>
        <source>Fleiss&apos;s kappa</source>
        <translation>Kappa Fleiss</translation>
    </message>
    <message>
        <source>Mean Cohen&apos;s kappa</source>
        <translation>Kappa Cohen trung bình</translation>
    </message>
    <message>
        <source>Gwet&apos;s AC2</source>
        <translation>AC2 Gwet</translation>
    </message>
    <message>
        <source>Gwet&apos;s AC1</source>
        <translation>AC1 Gwet</translation>
    </message>
    <message>
        <source>“%1” or not</source>
        <translation>“%1” hay không</translation>
    </message>
    <message>
        <source>Within %1</source>
        <translation>Trong %1</translation>
    </message>
    <message>
        <source>Alpha for “%1”</source>
        <translation>Alpha cho “%1”</translation>
    </message>
    <message>
        <source>It gives the reasons for the answer to “%1”.</source>
        <translation>Nó nêu lý do cho câu trả lời của “%1”.</translation>
    </message>
    <message>
        <source>Data statement</source>
        <translation>Bản kê khai dữ liệu</translation>
    </message>
    <message>
        <source>Posts with a gold span</source>
        <translation>Bài có đoạn chuẩn</translation>
    </message>
    <message>
        <source>Alpha over time, by shared post</source>
        <translation>Alpha theo thời gian, theo bài gán chung</translation>
    </message>
    <message>
        <source>Language models against the people&apos;s majority</source>
        <translation>Mô hình ngôn ngữ so với đa số người gán nhãn</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa for each pair</source>
        <translation>Kappa Cohen của từng cặp</translation>
    </message>
    <message>
        <source>Posts where one person gave one label, and another the other</source>
        <translation>Các bài mà người này gán nhãn này, người kia gán nhãn kia</translation>
    </message>
    <message>
        <source>Prevalence</source>
        <translation>Độ phổ biến</translation>
    </message>
    <message>
        <source>Share of all posts by “%1”, with 95% intervals</source>
        <translation>Tỷ lệ trong toàn bộ bài theo “%1”, với khoảng tin cậy 95%</translation>
    </message>
    <message>
        <source>Share of the labelled posts</source>
        <translation>Tỷ lệ trong các bài đã gán nhãn</translation>
    </message>
    <message>
        <source>The share of the labelled posts is biased by whatever chose them.</source>
        <translation>Tỷ lệ trong các bài đã gán nhãn bị chệch theo cách chọn bài.</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Mô hình</translation>
    </message>
    <message>
        <source>Provenance</source>
        <translation>Nguồn gốc</translation>
    </message>
    <message>
        <source>Gold where votes differ: %1. %2 A lead&apos;s ruling overrides the votes.</source>
        <translation>Nhãn chuẩn khi phiếu khác nhau: %1. %2 Phán quyết của trưởng nhóm được ưu tiên hơn phiếu.</translation>
    </message>
    <message>
        <source>Machine labels for “%1”: %2, which no other figure here counts. %3</source>
        <translation>Nhãn máy cho “%1”: %2, không được tính vào số liệu nào khác ở đây. %3</translation>
    </message>
    <message>
        <source>Imported file</source>
        <translation>Tệp đã nhập</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Ngày</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Số bài</translation>
    </message>
    <message>
        <source>File %1</source>
        <translation>Tệp %1</translation>
    </message>
    <message>
        <source>Posts left out, since they are not random and share a thread, an author or their words with a test post: %L1</source>
        <translation>Số bài bị loại vì không ngẫu nhiên và có chung luồng, tác giả hoặc câu chữ với một bài kiểm thử: %L1</translation>
    </message>
    <message>
        <source>The test file is a random sample, labelled blind.</source>
        <translation>Tệp kiểm thử là mẫu ngẫu nhiên, được gán nhãn độc lập.</translation>
    </message>
    <message>
        <source>The test file is not a random sample: too few posts were drawn at random and labelled blind. Scores on it do not hold for the corpus. Draw a random audit.</source>
        <translation>Tệp kiểm thử không phải mẫu ngẫu nhiên: quá ít bài được rút ngẫu nhiên và gán nhãn độc lập. Điểm trên tệp này không đại diện cho ngữ liệu. Hãy rút mẫu thẩm định ngẫu nhiên.</translation>
    </message>
    <message>
        <source>Authors who are in more than one file, since their posts and threads are too many to keep together: %L1 of %L2</source>
        <translation>Tác giả có mặt trong nhiều tệp vì bài và luồng của họ quá nhiều để giữ chung: %L1 trên %L2</translation>
    </message>
    <message>
        <source>No split&apos;s share can be negative, and that for training must be above zero.</source>
        <translation>Tỷ lệ của các tập không được âm, và tỷ lệ tập huấn luyện phải lớn hơn 0.</translation>
    </message>
    <message>
        <source>The %1 split would be empty, since threads and duplicates must stay together. Label posts from more threads, or give that split a larger share.</source>
        <translation>Tập %1 sẽ rỗng, vì các bài cùng luồng và bài trùng phải đi với nhau. Hãy gán nhãn bài từ nhiều luồng hơn, hoặc tăng tỷ lệ của tập đó.</translation>
    </message>
    <message>
        <source>All posts</source>
        <translation>Tất cả bài</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>Đợt %1</translation>
    </message>
    <message>
        <source>Outside phases</source>
        <translation>Ngoài các đợt</translation>
    </message>
    <message>
        <source>%L1 to %L2, by %3</source>
        <translation>%L1–%L2, tính đến %3</translation>
    </message>
    <message>
        <source>%1 (machine)</source>
        <translation>%1 (máy)</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 và %2</translation>
    </message>
    <message>
        <source>Nobody is in the group “%1”. Put people in groups first.</source>
        <translation>Tổ “%1” không có ai. Hãy xếp mọi người vào tổ trước.</translation>
    </message>
    <message>
        <source>Nobody is in the group “%1”. The groups are: %2.</source>
        <translation>Tổ “%1” không có ai. Các tổ hiện có: %2.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> hoặc </translation>
    </message>
    <message>
        <source>anything else</source>
        <translation>mọi nhãn khác</translation>
    </message>
    <message>
        <source>No post has the id “%1”. The ids are in the first column of an export.</source>
        <translation>Không bài nào có id “%1”. Id nằm ở cột đầu của tệp xuất.</translation>
    </message>
    <message>
        <source>The scheme has just changed. Please rule on this post again.</source>
        <translation>Lược đồ vừa thay đổi. Vui lòng phân xử lại bài này.</translation>
    </message>
    <message>
        <source>This post is no longer in the project.</source>
        <translation>Bài này không còn trong dự án.</translation>
    </message>
    <message>
        <source>“%1” takes exactly one label.</source>
        <translation>“%1” nhận đúng một nhãn.</translation>
    </message>
    <message>
        <source>That answer to “%1” does not fit the post, or is too long.</source>
        <translation>Câu trả lời đó cho “%1” không khớp với bài, hoặc quá dài.</translation>
    </message>
    <message>
        <source>“%1” is not asked of this post, because of its gold answer to an earlier question. Rule on that question too.</source>
        <translation>“%1” không được hỏi ở bài này, do nhãn chuẩn của một câu hỏi trước. Hãy phân xử cả câu hỏi đó.</translation>
    </message>
    <message>
        <source>The votes on “%1” are tied.</source>
        <translation>“%1” đang hòa phiếu.</translation>
    </message>
    <message>
        <source>Someone found this post unclear.</source>
        <translation>Có người thấy bài này không rõ.</translation>
    </message>
    <message>
        <source>People differ on “%1”.</source>
        <translation>Mọi người bất đồng về “%1”.</translation>
    </message>
    <message>
        <source>A lead has ruled on “%1”.</source>
        <translation>Trưởng nhóm đã phân xử “%1”.</translation>
    </message>
    <message>
        <source>A model that never saw this post is %1% sure that “%2” is wrong. It would say “%3”.</source>
        <translation>Một mô hình chưa từng thấy bài này chắc chắn %1% rằng “%2” là sai. Mô hình sẽ chọn “%3”.</translation>
    </message>
    <message>
        <source>A post much like this one has another answer to “%1”.</source>
        <translation>Một bài rất giống bài này có câu trả lời khác cho “%1”.</translation>
    </message>
    <message>
        <source>All open disputes</source>
        <translation>Mọi tranh luận còn mở</translation>
    </message>
    <message>
        <source>Ties, disagreements and posts that someone found unclear come here.</source>
        <translation>Các bài hòa phiếu, bất đồng hoặc có người thấy không rõ sẽ hiện ở đây.</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Hòa phiếu</translation>
    </message>
    <message>
        <source>Every post with votes has a gold answer.</source>
        <translation>Mọi bài có phiếu đều đã có nhãn chuẩn.</translation>
    </message>
    <message>
        <source>Labels that may be wrong</source>
        <translation>Nhãn có thể sai</translation>
    </message>
    <message>
        <source>The model finds no label that looks wrong. It needs a few dozen of each kind to tell.</source>
        <translation>Mô hình không thấy nhãn nào có vẻ sai. Nó cần vài chục nhãn mỗi loại mới nhận ra được.</translation>
    </message>
    <message>
        <source>Unclear posts</source>
        <translation>Bài không rõ</translation>
    </message>
    <message>
        <source>Posts that someone marks as unclear come here.</source>
        <translation>Các bài có người đánh dấu là không rõ sẽ hiện ở đây.</translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation>Bất đồng</translation>
    </message>
    <message>
        <source>Posts where someone was outvoted come here.</source>
        <translation>Các bài có ý kiến thiểu số sẽ hiện ở đây.</translation>
    </message>
    <message>
        <source>Rulings so far</source>
        <translation>Các phán quyết đã có</translation>
    </message>
    <message>
        <source>Once you have ruled on posts, you can look them over here.</source>
        <translation>Sau khi phân xử, bạn có thể xem lại các bài ở đây.</translation>
    </message>
    <message>
        <source>Near-duplicates labelled differently</source>
        <translation>Bài gần trùng mà khác nhãn</translation>
    </message>
    <message>
        <source>All labelled posts that are much alike have the same answers.</source>
        <translation>Các bài đã gán nhãn rất giống nhau đều có cùng câu trả lời.</translation>
    </message>
    <message>
        <source>There is no review queue called “%1”.</source>
        <translation>Không có hàng đợi rà soát nào tên là “%1”.</translation>
    </message>
    <message>
        <source>Only a post with a ruling can be an example. Rule on it first.</source>
        <translation>Chỉ bài đã có phán quyết mới làm ví dụ được. Hãy phân xử bài trước.</translation>
    </message>
    <message>
        <source>That person is not a member of this project.</source>
        <translation>Người đó không phải thành viên của dự án này.</translation>
    </message>
    <message>
        <source>Nobody in this project is called “%1”. Its members are: %2.</source>
        <translation>Trong dự án này không ai tên là “%1”. Các thành viên là: %2.</translation>
    </message>
    <message>
        <source>A project needs a lead. Name another one first.</source>
        <translation>Dự án cần có trưởng nhóm. Hãy chỉ định người khác trước.</translation>
    </message>
    <message>
        <source>No post has the id “%1”.</source>
        <translation>Không bài nào có id “%1”.</translation>
    </message>
    <message>
        <source>No post has the author “%1”. Spell the name as the Posts page shows it.</source>
        <translation>Không bài nào có tác giả “%1”. Hãy viết tên đúng như ở trang Bài đăng.</translation>
    </message>
    <message>
        <source>Other posts that repeat the words. Erase them by these ids.</source>
        <translation>Các bài khác lặp lại câu chữ đó. Hãy xóa vĩnh viễn chúng theo các id này.</translation>
    </message>
    <message>
        <source>Notes that repeat the words, on other posts. Erase those posts by these ids.</source>
        <translation>Ghi chú ở các bài khác lặp lại câu chữ đó. Hãy xóa vĩnh viễn các bài ấy theo các id này.</translation>
    </message>
    <message>
        <source>The language model&apos;s prompt</source>
        <translation>Câu lệnh của mô hình ngôn ngữ</translation>
    </message>
    <message>
        <source>Guidelines into which the words were typed. Their earlier versions stay in the history.</source>
        <translation>Các hướng dẫn có gõ câu chữ đó. Các phiên bản trước của chúng vẫn còn trong lịch sử.</translation>
    </message>
    <message>
        <source>Name a post or an author to erase.</source>
        <translation>Hãy nêu bài hoặc tác giả cần xóa vĩnh viễn.</translation>
    </message>
    <message>
        <source>Posts known only from titles, retweets, undone imports or borrowed corpora: %L1.</source>
        <translation>Số bài chỉ được biết qua tiêu đề, retweet, lần nhập đã hoàn tác hoặc ngữ liệu mượn: %L1.</translation>
    </message>
    <message>
        <source>Context posts: %L1.</source>
        <translation>Bài ngữ cảnh: %L1.</translation>
    </message>
    <message>
        <source>Borrowed texts: %L1.</source>
        <translation>Số văn bản mượn: %L1.</translation>
    </message>
    <message>
        <source>Not found: %1. Check the spelling. If it came with an import that was undone, this clears whatever is left of it.</source>
        <translation>Không tìm thấy: %1. Hãy kiểm tra chính tả. Nếu nó thuộc một lần nhập đã hoàn tác, thao tác này dọn sạch những gì còn sót.</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>và %L1 mục khác</translation>
    </message>
    <message>
        <source>The posts are erased from the project, but traces of them remain until Crivo next opens it and can finish the work. %1</source>
        <translation>Các bài đã bị xóa khỏi dự án, nhưng dấu vết vẫn còn cho đến lần tới Crivo mở dự án và hoàn tất được việc xóa. %1</translation>
    </message>
    <message>
        <source>The import of %1 has already been undone.</source>
        <translation>Lần nhập %1 đã được hoàn tác rồi.</translation>
    </message>
    <message>
        <source>The import was not undone, because the team&apos;s labels for its posts may be waiting. %1</source>
        <translation>Lần nhập chưa được hoàn tác, vì có thể còn nhãn của nhóm cho các bài đó đang chờ. %1</translation>
    </message>
    <message>
        <source>Posts of %1 that have since been labelled or noted: %2. Undoing the import would take that work with them.</source>
        <translation>Số bài của %1 đã được gán nhãn hoặc ghi chú từ đó: %2. Hoàn tác lần nhập sẽ làm mất cả công việc đó.</translation>
    </message>
    <message>
        <source>%1 is already open in another window, or is being served. Close that first.</source>
        <translation>%1 đang mở trong cửa sổ khác hoặc đang được phục vụ. Hãy đóng nó trước.</translation>
    </message>
    <message>
        <source>%1 is open on the computer “%2”. Give each person a copy of their own, from the Team page. If it is not open there, delete %3.</source>
        <translation>%1 đang mở trên máy “%2”. Hãy cấp cho mỗi người một bản sao riêng từ trang Nhóm. Nếu dự án không mở ở đó, hãy xóa %3.</translation>
    </message>
    <message>
        <source>“%1” has answers, so it cannot be removed. Retire it instead.</source>
        <translation>“%1” đã có câu trả lời nên không xóa được. Hãy ngừng dùng thay vì xóa.</translation>
    </message>
    <message>
        <source>“%1” has answers, so its kind must stay “%2”. Retire it, and add another question.</source>
        <translation>“%1” đã có câu trả lời, nên kiểu của nó phải giữ là “%2”. Hãy ngừng dùng nó và thêm câu hỏi khác.</translation>
    </message>
    <message>
        <source>The label “%1” is in use, so it cannot be removed. Retire it, or merge it into another.</source>
        <translation>Nhãn “%1” đang được dùng nên không xóa được. Hãy ngừng dùng hoặc gộp vào nhãn khác.</translation>
    </message>
    <message>
        <source>“%1” has answers with several labels or none, so it must stay a multiple choice.</source>
        <translation>“%1” có những câu trả lời nhiều nhãn hoặc không nhãn nào, nên phải giữ kiểu chọn nhiều.</translation>
    </message>
    <message>
        <source>The posts have no column “%1”. Choose from: %2.</source>
        <translation>Các bài không có cột “%1”. Hãy chọn trong số: %2.</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(không có)</translation>
    </message>
    <message>
        <source>The column “%1” has %2 different values. Choose one with at most %3.</source>
        <translation>Cột “%1” có %2 giá trị khác nhau. Hãy chọn cột có tối đa %3 giá trị.</translation>
    </message>
    <message>
        <source>The posts have just changed, and are still being read. Try again in a moment.</source>
        <translation>Các bài vừa thay đổi và vẫn đang được đọc. Hãy thử lại sau giây lát.</translation>
    </message>
    <message>
        <source>There is no lexicon “%1”. Import one first.</source>
        <translation>Không có bộ từ khóa “%1”. Hãy nhập một bộ trước.</translation>
    </message>
    <message>
        <source>There is no lexicon “%1”. Choose from: %2.</source>
        <translation>Không có bộ từ khóa “%1”. Hãy chọn trong số: %2.</translation>
    </message>
    <message>
        <source>A lexicon needs a name.</source>
        <translation>Bộ từ khóa cần có tên.</translation>
    </message>
    <message>
        <source>“%1” cannot be a term. Use words, hashtags or emoji, with no mention or link.</source>
        <translation>“%1” không thể là từ khóa. Hãy dùng từ, hashtag hoặc emoji, không kèm lượt nhắc tên hay liên kết.</translation>
    </message>
    <message>
        <source>Terms read: %L1</source>
        <translation>Số từ khóa đã đọc: %L1</translation>
    </message>
    <message>
        <source>Terms read from the column “%2”: %L1</source>
        <translation>Số từ khóa đã đọc từ cột “%2”: %L1</translation>
    </message>
    <message>
        <source>Skipped, terms that can match nothing, such as mentions and links: %L1 (%2)</source>
        <translation>Bỏ qua, từ khóa không thể khớp với gì, như lượt nhắc tên và liên kết: %L1 (%2)</translation>
    </message>
    <message>
        <source>%1 has no terms. Put one on each line, or in a column called “term”.</source>
        <translation>%1 không có từ khóa nào. Hãy viết mỗi từ khóa một dòng, hoặc đặt trong cột tên là “term”.</translation>
    </message>
    <message>
        <source>“%1” is not a date. Write it as in 2026-01-31, 2026-01 or 2026.</source>
        <translation>“%1” không phải là ngày. Hãy viết dạng 2026-01-31, 2026-01 hoặc 2026.</translation>
    </message>
    <message>
        <source>has no term of %1</source>
        <translation>không có từ khóa thuộc %1</translation>
    </message>
    <message>
        <source>has a term of %1</source>
        <translation>có từ khóa thuộc %1</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 là %2</translation>
    </message>
    <message>
        <source>dated from %1 to %2</source>
        <translation>đăng từ %1 đến %2</translation>
    </message>
    <message>
        <source>dated %1 or later</source>
        <translation>đăng từ %1 trở đi</translation>
    </message>
    <message>
        <source>dated %1 or earlier</source>
        <translation>đăng từ %1 trở về trước</translation>
    </message>
    <message>
        <source>The lexicon “%1” has no terms.</source>
        <translation>Bộ từ khóa “%1” không có từ khóa nào.</translation>
    </message>
    <message>
        <source>The lexicon “%1” has no terms in the category “%2”.</source>
        <translation>Bộ từ khóa “%1” không có từ khóa nào thuộc loại “%2”.</translation>
    </message>
    <message>
        <source>Add some, or take that condition out of the pool.</source>
        <translation>Hãy thêm từ khóa, hoặc bỏ điều kiện đó khỏi kho bài.</translation>
    </message>
    <message>
        <source>The pool has %L1 of the %L2 posts. Labelled: %L3. Of those, with %5: %L4.</source>
        <translation>Kho bài có %L1 trong %L2 bài. Đã gán nhãn: %L3. Trong đó, có %5: %L4.</translation>
    </message>
    <message>
        <source>It has no exact or near copies.</source>
        <translation>Không có bài trùng hay gần trùng.</translation>
    </message>
    <message>
        <source>Groups of exact or near copies: %L2, with %L1 posts in all. A strategy takes one of each group.</source>
        <translation>Số nhóm bài trùng hoặc gần trùng: %L2, tổng cộng %L1 bài. Chiến lược chỉ lấy một bài mỗi nhóm.</translation>
    </message>
    <message>
        <source>Give the team&apos;s folder, a bundle, or the address of its server.</source>
        <translation>Hãy nêu thư mục của nhóm, một gói, hoặc địa chỉ máy chủ của nhóm.</translation>
    </message>
    <message>
        <source>%1 is a project. Copies sync through a folder, a bundle or a server: sync each with the same one.</source>
        <translation>%1 là một dự án. Các bản sao đồng bộ qua thư mục, gói hoặc máy chủ: hãy đồng bộ từng bản với cùng một nơi.</translation>
    </message>
    <message>
        <source>Only a server has a certificate, and %1 is not one.</source>
        <translation>Chỉ máy chủ mới có chứng chỉ, mà %1 không phải máy chủ.</translation>
    </message>
    <message>
        <source>Could not read the certificate %1. Check the path.</source>
        <translation>Không thể đọc chứng chỉ %1. Hãy kiểm tra đường dẫn.</translation>
    </message>
    <message>
        <source>%1 is damaged: it does not say which project it is.</source>
        <translation>%1 bị hỏng: không cho biết đó là dự án nào.</translation>
    </message>
    <message>
        <source>Give the address of a server, as postgresql://admin@host/database. A folder needs no preparing.</source>
        <translation>Hãy nêu địa chỉ máy chủ, dạng postgresql://admin@host/database. Thư mục thì không cần chuẩn bị.</translation>
    </message>
    <message>
        <source>%1, line %2: write role:password, for a role that is being admitted.</source>
        <translation>%1, dòng %2: hãy viết vai trò:mật khẩu, cho một vai trò đang được cấp quyền.</translation>
    </message>
    <message>
        <source>Could not read %1: %2.</source>
        <translation>Không đọc được %1: %2.</translation>
    </message>
    <message>
        <source>There is no study called “%1”.</source>
        <translation>Không có nghiên cứu nào tên “%1”.</translation>
    </message>
    <message>
        <source>It belongs to another project.</source>
        <translation>Nó thuộc một dự án khác.</translation>
    </message>
    <message>
        <source>Could not set the team&apos;s changes aside in %1: %2. Free some space there.</source>
        <translation>Không lưu tạm được các thay đổi của nhóm vào %1: %2. Hãy giải phóng dung lượng ở đó.</translation>
    </message>
    <message>
        <source>Change %1 of the device %2 is not valid, so it and that device&apos;s later ones were left out.</source>
        <translation>Thay đổi %1 của thiết bị %2 không hợp lệ, nên nó và các thay đổi sau đó của thiết bị này đã bị bỏ qua.</translation>
    </message>
    <message>
        <source>Some changes were made by a newer Crivo. Update Crivo to receive them.</source>
        <translation>Một số thay đổi được tạo bằng phiên bản Crivo mới hơn. Hãy cập nhật Crivo để nhận.</translation>
    </message>
    <message>
        <source>Some answers to “%1” do not fit a change to the scheme. They are kept, and show again after a lead has synced.</source>
        <translation>Một số câu trả lời cho “%1” không khớp với một thay đổi của lược đồ. Chúng được giữ lại và sẽ hiện lại sau khi trưởng nhóm đồng bộ.</translation>
    </message>
    <message>
        <source>Two leads revised the scheme at the same time, and only the later revision stands. %1</source>
        <translation>Hai trưởng nhóm đã sửa lược đồ cùng lúc, và chỉ bản sửa sau được giữ. %1</translation>
    </message>
    <message>
        <source>Two leads changed the same lines of the codebook. Choose between them in its editor.</source>
        <translation>Hai trưởng nhóm đã sửa cùng các dòng của sổ tay. Hãy chọn một bản trong trình soạn sổ tay.</translation>
    </message>
    <message>
        <source>A change to “%1” would have hidden answers that were given meanwhile, so it was partly taken back. Check the scheme.</source>
        <translation>Một thay đổi ở “%1” sẽ làm ẩn các câu trả lời được đưa ra trong lúc đó, nên đã được rút lại một phần. Hãy kiểm tra lược đồ.</translation>
    </message>
    <message>
        <source>The server&apos;s tables are damaged. Prepare a new database with “crivo host”.</source>
        <translation>Các bảng trên máy chủ bị hỏng. Hãy chuẩn bị cơ sở dữ liệu mới bằng “crivo host”.</translation>
    </message>
    <message>
        <source>The server takes only your own work, and refused changes in other people&apos;s names (%L1). They stay in this copy. The database&apos;s owner can add them by running “crivo host” on it.</source>
        <translation>Máy chủ chỉ nhận phần việc của chính bạn và đã từ chối các thay đổi đứng tên người khác (%L1). Chúng vẫn nằm trong bản sao này. Chủ cơ sở dữ liệu có thể thêm chúng bằng cách chạy “crivo host” trên bản sao này.</translation>
    </message>
    <message>
        <source>The server refused changes that only a lead may make (%L1). They stay in this copy, and are sent once you are made a lead. Your own labels are still sent.</source>
        <translation>Máy chủ từ chối các thay đổi mà chỉ trưởng nhóm được làm (%L1). Chúng vẫn nằm trong bản sao này và sẽ được gửi khi bạn thành trưởng nhóm. Nhãn của bạn vẫn được gửi.</translation>
    </message>
    <message>
        <source>Keep your copy outside the shared folder %1. A project file that is shared while in use gets damaged.</source>
        <translation>Hãy để bản sao của bạn ngoài thư mục chung %1. Tệp dự án được chia sẻ khi đang dùng sẽ bị hỏng.</translation>
    </message>
    <message>
        <source>%1 does not have this project. Check the path, and that its drive is connected.</source>
        <translation>%1 không có dự án này. Hãy kiểm tra đường dẫn và xem ổ đĩa đã kết nối chưa.</translation>
    </message>
    <message>
        <source>%1 holds another project. Choose an empty folder for this one, or join that one.</source>
        <translation>%1 chứa một dự án khác. Hãy chọn thư mục trống cho dự án này, hoặc tham gia dự án kia.</translation>
    </message>
    <message>
        <source>%1 holds no project. Check the path, and that a lead has synced with it.</source>
        <translation>%1 không chứa dự án nào. Hãy kiểm tra đường dẫn và xem trưởng nhóm đã đồng bộ với nơi đó chưa.</translation>
    </message>
    <message>
        <source>%1 holds several projects. Choose the folder of one of them, inside it.</source>
        <translation>%1 chứa nhiều dự án. Hãy chọn thư mục của một dự án bên trong.</translation>
    </message>
    <message>
        <source>Give your name, as the team knows it.</source>
        <translation>Hãy nêu tên của bạn, đúng như nhóm vẫn gọi.</translation>
    </message>
    <message>
        <source>The project&apos;s files have not all arrived in %1. Try again when they have.</source>
        <translation>Các tệp của dự án chưa về đủ trong %1. Hãy thử lại khi đã đủ.</translation>
    </message>
    <message>
        <source>Made a new bundle, %1.</source>
        <translation>Đã tạo gói mới: %1.</translation>
    </message>
    <message>
        <source>%1 does not have this project. This copy syncs with %2. Check the path.</source>
        <translation>%1 không có dự án này. Bản sao này đồng bộ với %2. Hãy kiểm tra đường dẫn.</translation>
    </message>
    <message>
        <source>Started sharing in %1. Others join by naming that folder.</source>
        <translation>Đã bắt đầu chia sẻ trong %1. Người khác tham gia bằng cách chỉ ra thư mục đó.</translation>
    </message>
    <message>
        <source>This copy now syncs with %1, and no longer with %2.</source>
        <translation>Bản sao này giờ đồng bộ với %1, không còn với %2.</translation>
    </message>
    <message>
        <source>The server knows this account as “%1”. Leave the name out, or use your own account.</source>
        <translation>Máy chủ biết tài khoản này với tên “%1”. Hãy bỏ trống tên hoặc dùng tài khoản của bạn.</translation>
    </message>
    <message>
        <source>Two copies joined as “%1”, each unaware of the other. If they are two people, one must claim their copy under another name, or they will replace each other&apos;s labels.</source>
        <translation>Hai bản sao cùng tham gia với tên “%1” mà không biết về nhau. Nếu là hai người, một người phải nhận bản sao của mình bằng tên khác, nếu không họ sẽ ghi đè nhãn của nhau.</translation>
    </message>
    <message>
        <source>“%1” and “%2” were imported in different copies, and give the same ids to different texts (%3, such as “%4”). The texts of “%2” and their labels are set aside. Undo one of the imports, and import it again with a prefix for its ids.</source>
        <translation>“%1” và “%2” được nhập ở các bản sao khác nhau và dùng cùng id cho các văn bản khác nhau (%3, ví dụ “%4”). Văn bản của “%2” và nhãn của chúng được tạm gác lại. Hãy hoàn tác một trong hai lần nhập, rồi nhập lại với tiền tố cho id.</translation>
    </message>
    <message>
        <source>Nothing was new.</source>
        <translation>Không có gì mới.</translation>
    </message>
    <message>
        <source>Changes received: %L1. Changes sent: %L2.</source>
        <translation>Thay đổi đã nhận: %L1. Thay đổi đã gửi: %L2.</translation>
    </message>
    <message>
        <source>More are still on their way.</source>
        <translation>Vẫn còn thay đổi đang được chuyển đến.</translation>
    </message>
    <message>
        <source>Your copy is ready. The others will see that you have joined when they next sync.</source>
        <translation>Bản sao của bạn đã sẵn sàng. Những người khác sẽ thấy bạn đã tham gia ở lần đồng bộ tới.</translation>
    </message>
    <message>
        <source>Your copy is ready, but its first sync failed. %1</source>
        <translation>Bản sao của bạn đã sẵn sàng, nhưng lần đồng bộ đầu tiên thất bại. %1</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>Trưởng nhóm</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Người gán nhãn</translation>
    </message>
    <message>
        <source>%1, not in gold or training</source>
        <translation>%1, không tính vào nhãn chuẩn và huấn luyện</translation>
    </message>
    <message>
        <source>%1, not in training</source>
        <translation>%1, không tính vào huấn luyện</translation>
    </message>
    <message>
        <source>%1, not in gold</source>
        <translation>%1, không tính vào nhãn chuẩn</translation>
    </message>
    <message>
        <source>Something that a lead stored in this project is damaged. Restore a backup.</source>
        <translation>Một phần dữ liệu do trưởng nhóm lưu trong dự án này bị hỏng. Hãy khôi phục một bản sao lưu.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Tên không được để trống.</translation>
    </message>
    <message>
        <source>There is already a “%1”. If they are the same person, merge them.</source>
        <translation>Đã có “%1”. Nếu là cùng một người, hãy gộp lại.</translation>
    </message>
    <message>
        <source>Those names are already the same person.</source>
        <translation>Các tên đó đã là cùng một người.</translation>
    </message>
    <message>
        <source>“%1” has not been merged into anyone.</source>
        <translation>“%1” chưa được gộp vào ai.</translation>
    </message>
    <message>
        <source>The audit share must lie between 0 and 1, and the overlap must be at least 1.</source>
        <translation>Tỷ lệ thẩm định phải nằm giữa 0 và 1, và số người gán chung phải từ 1 trở lên.</translation>
    </message>
    <message>
        <source>A project&apos;s name can have at most %1 characters.</source>
        <translation>Tên dự án chỉ được dài tối đa %1 ký tự.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>không có</translation>
    </message>
    <message>
        <source>Learn fastest</source>
        <translation>Học nhanh nhất</translation>
    </message>
    <message>
        <source>Varied posts that the model is least sure of.</source>
        <translation>Các bài đa dạng mà mô hình kém chắc chắn nhất.</translation>
    </message>
    <message>
        <source>Find rare labels</source>
        <translation>Tìm nhãn hiếm</translation>
    </message>
    <message>
        <source>The posts most likely to have a label that the scheme asks to find.</source>
        <translation>Các bài có nhiều khả năng nhất mang nhãn mà lược đồ yêu cầu tìm.</translation>
    </message>
    <message>
        <source>Random posts with no suggestions. They give figures that hold for the whole corpus.</source>
        <translation>Các bài ngẫu nhiên, không có gợi ý. Chúng cho số liệu đúng với cả ngữ liệu.</translation>
    </message>
    <message>
        <source>Audit at random</source>
        <translation>Thẩm định ngẫu nhiên</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Ngẫu nhiên</translation>
    </message>
    <message>
        <source>Every post has the same chance. It needs no model.</source>
        <translation>Mọi bài có cơ hội như nhau. Không cần mô hình.</translation>
    </message>
    <message>
        <source>Proportional to the score</source>
        <translation>Tỷ lệ thuận với điểm</translation>
    </message>
    <message>
        <source>The higher the model scores a post, the more likely it is to be drawn.</source>
        <translation>Bài được mô hình chấm điểm càng cao thì càng dễ được rút.</translation>
    </message>
    <message>
        <source>Half from above a score threshold, and half from below it.</source>
        <translation>Một nửa trên ngưỡng điểm, một nửa dưới ngưỡng.</translation>
    </message>
    <message>
        <source>More posts from the authors and threads where the label to find has come up.</source>
        <translation>Thêm bài từ các tác giả và luồng đã xuất hiện nhãn cần tìm.</translation>
    </message>
    <message>
        <source>Even across bands</source>
        <translation>Đều giữa các dải</translation>
    </message>
    <message>
        <source>As many posts from each tenth of the range of probabilities.</source>
        <translation>Số bài bằng nhau từ mỗi phần mười của dải xác suất.</translation>
    </message>
    <message>
        <source>High and low</source>
        <translation>Cao và thấp</translation>
    </message>
    <message>
        <source>Top scores</source>
        <translation>Điểm cao nhất</translation>
    </message>
    <message>
        <source>Uncertain and varied</source>
        <translation>Chưa chắc và đa dạng</translation>
    </message>
    <message>
        <source>Ensemble disagreement</source>
        <translation>Bất đồng trong tổ hợp</translation>
    </message>
    <message>
        <source>The posts on which the members of the ensemble differ most.</source>
        <translation>Các bài mà thành viên của tổ hợp bất đồng nhiều nhất.</translation>
    </message>
    <message>
        <source>Same authors and threads</source>
        <translation>Cùng tác giả và luồng</translation>
    </message>
    <message>
        <source>There is no strategy “%1”. Choose from: %2.</source>
        <translation>Không có chiến lược “%1”. Hãy chọn trong số: %2.</translation>
    </message>
    <message>
        <source>“%1” takes free text, so it cannot have labels.</source>
        <translation>“%1” nhận văn bản tự do nên không thể có nhãn.</translation>
    </message>
    <message>
        <source>“%1” needs more labels to choose from.</source>
        <translation>“%1” cần thêm nhãn để chọn.</translation>
    </message>
    <message>
        <source>A label of “%1” has no name.</source>
        <translation>Một nhãn của “%1” chưa có tên.</translation>
    </message>
    <message>
        <source>“%1” has two labels named “%2”. Rename or merge them.</source>
        <translation>“%1” có hai nhãn cùng tên “%2”. Hãy đổi tên hoặc gộp lại.</translation>
    </message>
    <message>
        <source>“%1” is an interval scale, so its labels must be rising numbers. “%2” is not.</source>
        <translation>“%1” là thang khoảng nên các nhãn phải là số tăng dần. “%2” không thỏa điều đó.</translation>
    </message>
    <message>
        <source>“%1” can depend only on labels of a dimension that comes before it.</source>
        <translation>“%1” chỉ có thể phụ thuộc vào nhãn của một tiêu chí đứng trước nó.</translation>
    </message>
    <message>
        <source>“%1” depends on “%2”, which is retired, so it would never be asked.</source>
        <translation>“%1” phụ thuộc vào “%2” đã ngừng dùng, nên sẽ không bao giờ được hỏi.</translation>
    </message>
    <message>
        <source>“%1” cannot explain that dimension. Only marked words can explain an answer, and only a choice of labels can be explained.</source>
        <translation>“%1” không thể giải thích tiêu chí đó. Chỉ từ được đánh dấu mới giải thích được câu trả lời, và chỉ câu hỏi chọn nhãn mới được giải thích.</translation>
    </message>
    <message>
        <source>A scheme needs at least one dimension to ask about.</source>
        <translation>Lược đồ cần ít nhất một tiêu chí để hỏi.</translation>
    </message>
    <message>
        <source>A dimension cannot be named “%1”. Each needs a name of its own, other than “id” and “text”, and without “:” or “=”.</source>
        <translation>Không thể đặt tên tiêu chí là “%1”. Mỗi tiêu chí cần một tên riêng, khác “id” và “text”, không chứa “:” hay “=”.</translation>
    </message>
    <message>
        <source>“%1” cannot have the key “%2”. Each label needs a digit or a letter of its own, and S and U are kept for skip and unclear.</source>
        <translation>“%1” không thể dùng phím “%2”. Mỗi nhãn cần một chữ số hoặc chữ cái riêng, còn S và U được dành cho Bỏ qua và Không rõ.</translation>
    </message>
    <message>
        <source>A label cannot be merged into itself.</source>
        <translation>Không thể gộp một nhãn vào chính nó.</translation>
    </message>
    <message>
        <source>“%1” is the only label to find. Mark another label to find in its place, and then merge.</source>
        <translation>“%1” là nhãn cần tìm duy nhất. Hãy đánh dấu một nhãn cần tìm khác thay cho nó, rồi mới gộp.</translation>
    </message>
    <message>
        <source>“%1” is not a label of “%2”, which has: %3.</source>
        <translation>“%1” không phải nhãn của “%2”. Các nhãn là: %3.</translation>
    </message>
    <message>
        <source>The scheme has no dimension “%1”. It has: %2.</source>
        <translation>Lược đồ không có tiêu chí “%1”. Các tiêu chí là: %2.</translation>
    </message>
    <message>
        <source>Expected an object with a “name”, but found %1.</source>
        <translation>Cần một đối tượng có “name”, nhưng lại gặp %1.</translation>
    </message>
    <message>
        <source>“%1” is not a field of a scheme. The fields here are: %2.</source>
        <translation>“%1” không phải một trường của lược đồ. Các trường ở đây là: %2.</translation>
    </message>
    <message>
        <source>“%1” is not a kind of dimension. Use one of: %2.</source>
        <translation>“%1” không phải một kiểu tiêu chí. Hãy dùng một trong: %2.</translation>
    </message>
    <message>
        <source>This is not a valid scheme: %1.</source>
        <translation>Đây không phải lược đồ hợp lệ: %1.</translation>
    </message>
    <message>
        <source>“%1” is neither a scheme file that can be read nor a built-in scheme. Those are: %2.</source>
        <translation>“%1” không phải tệp lược đồ đọc được, cũng không phải lược đồ có sẵn. Các lược đồ có sẵn: %2.</translation>
    </message>
    <message>
        <source>Its encoding is not UTF-8. Save it as UTF-8.</source>
        <translation>Bảng mã của tệp không phải UTF-8. Hãy lưu thành UTF-8.</translation>
    </message>
    <message>
        <source> Ask for it to be sent again.</source>
        <translation> Hãy nhờ gửi lại.</translation>
    </message>
    <message>
        <source>Could not read the bundle %1. %2%3</source>
        <translation>Không đọc được gói %1. %2%3</translation>
    </message>
    <message>
        <source>%1 was set up by a newer Crivo. Update Crivo to use it.</source>
        <translation>%1 được thiết lập bằng phiên bản Crivo mới hơn. Hãy cập nhật Crivo để dùng.</translation>
    </message>
    <message>
        <source>Could not write to %1. Check that its drive is connected, and that you may write there.</source>
        <translation>Không ghi được vào %1. Hãy kiểm tra xem ổ đĩa đã kết nối và bạn có quyền ghi ở đó không.</translation>
    </message>
    <message>
        <source>Could not read %1. Ask its owner to let you in.</source>
        <translation>Không đọc được %1. Hãy nhờ chủ sở hữu cấp quyền cho bạn.</translation>
    </message>
    <message>
        <source>Could not read %1. %2</source>
        <translation>Không đọc được %1. %2</translation>
    </message>
    <message>
        <source>It will be replaced when anyone who has its changes syncs.</source>
        <translation>Tệp sẽ được thay khi một người có các thay đổi trong đó đồng bộ.</translation>
    </message>
    <message>
        <source>%1 holds erased text, and could not be removed. Ask its owner to sync, or to delete it.</source>
        <translation>%1 chứa văn bản đã xóa vĩnh viễn và không gỡ được. Hãy nhờ chủ sở hữu đồng bộ hoặc xóa tệp đó.</translation>
    </message>
    <message>
        <source>A single change is larger than 512 MB, and cannot be sent.</source>
        <translation>Có một thay đổi lớn hơn 512 MB nên không gửi được.</translation>
    </message>
    <message>
        <source>It was written by a newer Crivo. Update Crivo to read it.</source>
        <translation>Tệp được ghi bằng phiên bản Crivo mới hơn. Hãy cập nhật Crivo để đọc.</translation>
    </message>
    <message>
        <source>It is cut short.</source>
        <translation>Tệp bị cắt dở.</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>Tệp bị hỏng.</translation>
    </message>
    <message>
        <source>Could not write to %1: %2. Check that it has room, and that you may write there.</source>
        <translation>Không ghi được vào %1: %2. Hãy kiểm tra xem còn chỗ trống và bạn có quyền ghi ở đó không.</translation>
    </message>
    <message>
        <source>The Unicode tables could not be used (%1). Install Crivo again.</source>
        <translation>Không dùng được các bảng Unicode (%1). Hãy cài lại Crivo.</translation>
    </message>
    <message>
        <source>Save the chart</source>
        <translation>Lưu biểu đồ</translation>
    </message>
    <message>
        <source>Save the chart as PNG or SVG</source>
        <translation>Lưu biểu đồ thành PNG hoặc SVG</translation>
    </message>
    <message>
        <source>“%1” is not a day. Write it as in 2026-01-31.</source>
        <translation>“%1” không phải là một ngày. Hãy viết theo dạng 2026-01-31.</translation>
    </message>
    <message>
        <source>Use %1.</source>
        <translation>Hãy dùng %1.</translation>
    </message>
    <message>
        <source>Use %1 COL, or “%1 -” for none.</source>
        <translation>Hãy dùng %1 COL, hoặc “%1 -” nếu không có.</translation>
    </message>
    <message>
        <source>For a column of labels, use --label instead of --flag.</source>
        <translation>Với cột nhãn, hãy dùng --label thay cho --flag.</translation>
    </message>
    <message>
        <source>Use --text COL, or --no-header, or --id COL with --label DIM=COL.</source>
        <translation>Hãy dùng --text COL, hoặc --no-header, hoặc --id COL cùng --label DIM=COL.</translation>
    </message>
    <message>
        <source>To ignore the ids, use “--id -”.</source>
        <translation>Để bỏ qua id, hãy dùng “--id -”.</translation>
    </message>
    <message>
        <source>Use --html, or --text COL.</source>
        <translation>Hãy dùng --html hoặc --text COL.</translation>
    </message>
    <message>
        <source>Use --labels-file PATH. If these are posts after all, use --text COL: in a text file, COL is “text”.</source>
        <translation>Hãy dùng --labels-file PATH. Nếu đây đúng là các bài, hãy dùng --text COL: trong tệp văn bản, COL là “text”.</translation>
    </message>
    <message>
        <source>Use --annotator-column COL, or --numbered-votes.</source>
        <translation>Hãy dùng --annotator-column COL hoặc --numbered-votes.</translation>
    </message>
    <message>
        <source>Use --label DIM=COL for a file, or --map THEIRS=OURS for a project.</source>
        <translation>Hãy dùng --label DIM=COL cho tệp, hoặc --map THEIRS=OURS cho dự án.</translation>
    </message>
    <message>
        <source>To make a copy of your own, use “crivo join”.</source>
        <translation>Để tạo bản sao riêng, hãy dùng “crivo join”.</translation>
    </message>
    <message>
        <source>If you are that person, add --same-person.</source>
        <translation>Nếu bạn là người đó, hãy thêm --same-person.</translation>
    </message>
    <message>
        <source>To move the team there, add --new-place.</source>
        <translation>Để chuyển nhóm đến đó, hãy thêm --new-place.</translation>
    </message>
    <message>
        <source>Give the file with --trust.</source>
        <translation>Hãy chỉ ra tệp bằng --trust.</translation>
    </message>
    <message>
        <source>%1 To replace it all the same, add --replace.</source>
        <translation>%1 Nếu vẫn muốn thay thế, hãy thêm --replace.</translation>
    </message>
    <message>
        <source>Crivo ran out of memory. No label was lost. Close other programs and try again.</source>
        <translation>Crivo đã hết bộ nhớ. Không nhãn nào bị mất. Hãy đóng các chương trình khác rồi thử lại.</translation>
    </message>
    <message>
        <source>Perceptron on the embeddings of a post and its parent</source>
        <translation>Perceptron trên vectơ nhúng của bài và bài cha</translation>
    </message>
    <message>
        <source>Perceptron on embeddings</source>
        <translation>Perceptron trên vectơ nhúng</translation>
    </message>
    <message>
        <source>Crivo cannot use the proxy in the environment variable %1. Write it as http://host:port or socks5://host:port.</source>
        <translation>Crivo không dùng được proxy trong biến môi trường %1. Hãy viết theo dạng http://host:port hoặc socks5://host:port.</translation>
    </message>
    <message>
        <source>“%1” rests on too few authors or threads to allow for clusters. Leave it out, or do not cluster.</source>
        <translation>“%1” dựa trên quá ít tác giả hoặc luồng để tính đến cụm. Hãy bỏ nó ra hoặc không phân cụm.</translation>
    </message>
    <message>
        <source>“%1” is the same for every post, so it explains nothing. Leave it out.</source>
        <translation>“%1” giống nhau ở mọi bài nên không giải thích được gì. Hãy bỏ nó ra.</translation>
    </message>
    <message>
        <source>With “%1” the regression has more than %2 terms. Use fewer columns or groups.</source>
        <translation>Với “%1”, hồi quy có hơn %2 số hạng. Hãy dùng ít cột hoặc ít nhóm hơn.</translation>
    </message>
    <message>
        <source>No labelled post was drawn at random, so nothing can be said of the rest. Draw a random audit, and label it.</source>
        <translation>Không bài đã gán nhãn nào được rút ngẫu nhiên, nên không thể nói gì về phần còn lại. Hãy rút mẫu thẩm định ngẫu nhiên và gán nhãn cho mẫu.</translation>
    </message>
    <message>
        <source>The random audit says nothing about %L1 posts, which were imported after it or lie outside its pool. Draw an audit from all the posts, or analyse only the pool.</source>
        <translation>Mẫu thẩm định ngẫu nhiên không cho biết gì về %L1 bài được nhập sau đó hoặc nằm ngoài kho bài của mẫu. Hãy rút mẫu từ tất cả các bài, hoặc chỉ phân tích kho bài.</translation>
    </message>
    <message>
        <source>No audit post is in the group “%1” of “%2”. Draw a larger audit, or leave the column out.</source>
        <translation>Không bài thẩm định nào thuộc nhóm “%1” của “%2”. Hãy rút mẫu thẩm định lớn hơn hoặc bỏ cột này ra.</translation>
    </message>
    <message>
        <source>No labelled post in the group “%1” of “%2” has the label, so its odds are zero (separation). Draw a larger audit, or use a linear regression.</source>
        <translation>Không bài đã gán nhãn nào trong nhóm “%1” của “%2” có nhãn này, nên odds của nhóm bằng không (phân tách). Hãy rút mẫu thẩm định lớn hơn hoặc dùng hồi quy tuyến tính.</translation>
    </message>
    <message>
        <source>Every labelled post in the group “%1” of “%2” has the label, so its odds are infinite (separation). Draw a larger audit, or use a linear regression.</source>
        <translation>Mọi bài đã gán nhãn trong nhóm “%1” của “%2” đều có nhãn này, nên odds của nhóm là vô hạn (phân tách). Hãy rút mẫu thẩm định lớn hơn hoặc dùng hồi quy tuyến tính.</translation>
    </message>
    <message>
        <source>“%1” is the same for every labelled post. Draw a larger audit, or leave it out.</source>
        <translation>“%1” giống nhau ở mọi bài đã gán nhãn. Hãy rút mẫu thẩm định lớn hơn hoặc bỏ nó ra.</translation>
    </message>
    <message>
        <source>“%1” separates the posts with the label from those without it, so its coefficient is infinite (separation). Draw a larger audit, leave it out, or use a linear regression.</source>
        <translation>“%1” tách hẳn các bài có nhãn này khỏi các bài không có, nên hệ số của nó là vô hạn (phân tách). Hãy rút mẫu thẩm định lớn hơn, bỏ nó ra hoặc dùng hồi quy tuyến tính.</translation>
    </message>
    <message>
        <source>Every labelled post has the label, so there is nothing to explain.</source>
        <translation>Mọi bài đã gán nhãn đều mang nhãn này, nên không có gì để giải thích.</translation>
    </message>
    <message>
        <source>No labelled post has the label, so there is nothing to explain.</source>
        <translation>Không bài đã gán nhãn nào mang nhãn này, nên không có gì để giải thích.</translation>
    </message>
    <message>
        <source>“%1” follows from the columns before it, so its effect cannot be told apart from theirs. Leave one of them out.</source>
        <translation>“%1” suy ra được từ các cột trước nó, nên không thể tách tác động của nó khỏi các cột ấy. Hãy bỏ một cột ra.</translation>
    </message>
    <message>
        <source>The coefficient of “%1” grows without limit: the labelled posts are too few, or the columns separate them (separation). Draw a larger audit, use fewer columns, or use a linear regression.</source>
        <translation>Hệ số của “%1” tăng không giới hạn: quá ít bài đã gán nhãn, hoặc các cột tách hẳn chúng (phân tách). Hãy rút mẫu thẩm định lớn hơn, dùng ít cột hơn hoặc dùng hồi quy tuyến tính.</translation>
    </message>
    <message>
        <source>The column “%1” has too many different values to be groups, but “%2” is not a number. Correct that value, or choose another column.</source>
        <translation>Cột “%1” có quá nhiều giá trị khác nhau để làm nhóm, nhưng “%2” không phải là số. Hãy sửa giá trị đó hoặc chọn cột khác.</translation>
    </message>
    <message>
        <source>The column “%1” has too many different values to be groups.</source>
        <translation>Cột “%1” có quá nhiều giá trị khác nhau để làm nhóm.</translation>
    </message>
    <message>
        <source>The posts have no dates. Import them with their dates.</source>
        <translation>Các bài không có ngày. Hãy nhập chúng kèm ngày.</translation>
    </message>
    <message>
        <source>The posts are from %1 to %2, so they are all on one side of %3. Choose a day between.</source>
        <translation>Các bài có ngày từ %1 đến %2, nên đều nằm về một phía của %3. Hãy chọn một ngày ở giữa.</translation>
    </message>
    <message>
        <source>The column “%1” is chosen twice.</source>
        <translation>Cột “%1” được chọn hai lần.</translation>
    </message>
    <message>
        <source>No post is in the group “%1” of “%2”.</source>
        <translation>Không bài nào thuộc nhóm “%1” của “%2”.</translation>
    </message>
    <message>
        <source>“%1” has no value for any of the posts that are left. Leave it out.</source>
        <translation>“%1” không có giá trị ở bài nào còn lại. Hãy bỏ nó ra.</translation>
    </message>
    <message>
        <source>The posts have no authors to cluster by. Import them with their authors.</source>
        <translation>Các bài không có tác giả để phân cụm. Hãy nhập chúng kèm tác giả.</translation>
    </message>
    <message>
        <source>The posts have no threads to cluster by. Import them with their threads.</source>
        <translation>Các bài không có luồng để phân cụm. Hãy nhập chúng kèm luồng.</translation>
    </message>
    <message>
        <source>“%1” is not one of the regression&apos;s columns of groups.</source>
        <translation>“%1” không phải một trong các cột nhóm của hồi quy.</translation>
    </message>
    <message>
        <source>%1 has no labels. Say which column has them.</source>
        <translation>%1 không có nhãn. Hãy cho biết cột nào chứa nhãn.</translation>
    </message>
    <message>
        <source>%1 has too few labelled posts to both learn from and test on. If its labels were not found, say which column has them.</source>
        <translation>%1 có quá ít bài đã gán nhãn để vừa học vừa kiểm thử. Nếu không tìm thấy nhãn, hãy cho biết cột nào chứa nhãn.</translation>
    </message>
    <message>
        <source>The machine labels were given by a newer Crivo. Update Crivo to use them.</source>
        <translation>Các nhãn máy do một bản Crivo mới hơn gán. Hãy cập nhật Crivo để dùng chúng.</translation>
    </message>
    <message>
        <source>There are too few random posts with a rarer label to tell whether the learning curve has flattened. It takes %L1. Draw a random audit.</source>
        <translation>Có quá ít bài ngẫu nhiên mang nhãn hiếm hơn để biết đường cong học đã đi ngang chưa. Cần %L1 bài. Hãy rút mẫu thẩm định ngẫu nhiên.</translation>
    </message>
    <message>
        <source>The learning curve has flattened.</source>
        <translation>Đường cong học đã đi ngang.</translation>
    </message>
    <message>
        <source>The last %L1 labels changed macro-F1 by %2 (95% interval: %3 to %4), on %L5 random test posts.</source>
        <translation>%L1 nhãn gần nhất làm macro-F1 thay đổi %2 (khoảng 95%: %3 đến %4), trên %L5 bài kiểm thử ngẫu nhiên.</translation>
    </message>
    <message>
        <source>The learning curve is still rising.</source>
        <translation>Đường cong học vẫn đang đi lên.</translation>
    </message>
    <message>
        <source>It is too early to tell whether the curve has flattened.</source>
        <translation>Còn quá sớm để biết đường cong đã đi ngang chưa.</translation>
    </message>
    <message>
        <source>No row has a label, so there is no random sample. Choose the column of labels, or import the posts without calling them a random sample.</source>
        <translation>Không hàng nào có nhãn, nên không có mẫu ngẫu nhiên. Hãy chọn cột nhãn, hoặc nhập các bài mà không coi là mẫu ngẫu nhiên.</translation>
    </message>
    <message>
        <source>Could not delete %1.</source>
        <translation>Không thể xóa %1.</translation>
    </message>
    <message>
        <source>Another program is reading %1.</source>
        <translation>Một chương trình khác đang đọc %1.</translation>
    </message>
    <message>
        <source>Copies of these bundles that were moved or sent, or that cannot be written. Ask for them to be deleted.</source>
        <translation>Bản sao của các gói này đã bị chuyển đi, gửi đi hoặc không ghi được. Hãy yêu cầu xóa chúng.</translation>
    </message>
    <message>
        <source>The team&apos;s folder or server and each member&apos;s copy, until they sync. Sync now. The folder or server may also keep backups or a version history.</source>
        <translation>Thư mục hoặc máy chủ của nhóm và bản sao của từng thành viên, cho đến khi đồng bộ. Hãy đồng bộ ngay. Thư mục hoặc máy chủ cũng có thể giữ bản sao lưu hay lịch sử phiên bản.</translation>
    </message>
    <message>
        <source>Other copies of the project. Sync them, erase there too, or delete them.</source>
        <translation>Các bản sao khác của dự án. Hãy đồng bộ chúng, xóa vĩnh viễn cả ở đó, hoặc xóa các bản sao.</translation>
    </message>
    <message>
        <source>Projects that borrowed from this one, and have moved or are not yours to change. Erase there too.</source>
        <translation>Các dự án đã mượn từ dự án này nhưng đã bị chuyển đi hoặc bạn không có quyền sửa. Hãy xóa vĩnh viễn cả ở đó.</translation>
    </message>
    <message>
        <source>The files that were imported or borrowed. Edit or delete them.</source>
        <translation>Các tệp đã nhập hoặc mượn. Hãy sửa hoặc xóa chúng.</translation>
    </message>
    <message>
        <source>The files that were exported. Export them again, or delete them.</source>
        <translation>Các tệp đã xuất. Hãy xuất lại hoặc xóa chúng.</translation>
    </message>
    <message>
        <source>drawn at random</source>
        <translation>được rút ngẫu nhiên</translation>
    </message>
    <message>
        <source>drawn at random from a narrowed pool (%1)</source>
        <translation>được rút ngẫu nhiên từ kho bài đã thu hẹp (%1)</translation>
    </message>
    <message>
        <source>taken at random while no model could pick posts</source>
        <translation>được lấy ngẫu nhiên khi chưa có mô hình nào chọn được bài</translation>
    </message>
    <message>
        <source>picked by a model or a phase&apos;s strategy</source>
        <translation>do mô hình hoặc chiến lược của một đợt chọn</translation>
    </message>
    <message>
        <source>picked by an annotator</source>
        <translation>do người gán nhãn chọn</translation>
    </message>
    <message>
        <source>imported, and chosen in an unknown way</source>
        <translation>được nhập, không rõ cách chọn</translation>
    </message>
    <message>
        <source>The project is labelled in full, so these posts are not a selection from it.</source>
        <translation>Dự án đã được gán nhãn toàn bộ, nên các bài này không phải là một phần chọn ra.</translation>
    </message>
    <message>
        <source>%L1 %2</source>
        <translation>%L1 bài %2</translation>
    </message>
    <message>
        <source>How these posts were chosen: %1.</source>
        <translation>Cách chọn các bài này: %1.</translation>
    </message>
    <message>
        <source>They represent the posts that had no label when they were drawn.</source>
        <translation>Chúng đại diện cho các bài chưa có nhãn vào lúc rút.</translation>
    </message>
    <message>
        <source>As a model finds the posts with a rare label, that label becomes rarer among the rest than in the whole corpus.</source>
        <translation>Khi mô hình tìm ra các bài có nhãn hiếm, nhãn đó trong phần còn lại sẽ hiếm hơn so với cả ngữ liệu.</translation>
    </message>
    <message>
        <source>“%1” is already a lead of this project. If you are someone else, choose another name.</source>
        <translation>“%1” đã là trưởng nhóm của dự án này. Nếu bạn là người khác, hãy chọn tên khác.</translation>
    </message>
    <message>
        <source>“%1” already has a copy of this project. If you are someone else, choose another name, or you would replace each other&apos;s labels.</source>
        <translation>“%1” đã có một bản sao của dự án này. Nếu bạn là người khác, hãy chọn tên khác, nếu không hai người sẽ ghi đè nhãn của nhau.</translation>
    </message>
    <message>
        <source>The project was moved to %1. All labels are saved there.</source>
        <translation>Dự án đã được chuyển đến %1. Mọi nhãn đều được lưu ở đó.</translation>
    </message>
    <message>
        <source>%1 recovered</source>
        <translation>%1 đã khôi phục</translation>
    </message>
    <message>
        <source>What it held is saved as %1.</source>
        <translation>Nội dung của nó đã được lưu thành %1.</translation>
    </message>
    <message>
        <source>Another file was copied over %1, and is now open. The earlier work is kept only if it was backed up or synced.</source>
        <translation>Một tệp khác đã được chép đè lên %1 và hiện đang mở. Công việc trước đó chỉ còn nếu đã được sao lưu hoặc đồng bộ.</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 bị hỏng.</translation>
    </message>
    <message>
        <source>Could not create %1. Choose a name that no file has.</source>
        <translation>Không tạo được %1. Hãy chọn một tên chưa có tệp nào dùng.</translation>
    </message>
    <message>
        <source>The project holds a change made by a newer Crivo. Update Crivo to open it.</source>
        <translation>Dự án có thay đổi được tạo bằng phiên bản Crivo mới hơn. Hãy cập nhật Crivo để mở.</translation>
    </message>
    <message>
        <source>The project&apos;s change log is damaged.</source>
        <translation>Nhật ký thay đổi của dự án bị hỏng.</translation>
    </message>
    <message>
        <source>Another file was copied over %1 while it was open. Open it again.</source>
        <translation>Một tệp khác đã được chép đè lên %1 khi đang mở. Hãy mở lại.</translation>
    </message>
    <message>
        <source>%1 was moved to %2 while it was open. Open it there.</source>
        <translation>%1 đã bị chuyển đến %2 khi đang mở. Hãy mở nó ở đó.</translation>
    </message>
    <message>
        <source>%1 was deleted or replaced while it was open.</source>
        <translation>%1 đã bị xóa hoặc thay thế khi đang mở.</translation>
    </message>
    <message>
        <source>Could not mark %1 as in use. Check that you may write to its folder.</source>
        <translation>Không đánh dấu được %1 là đang dùng. Hãy kiểm tra xem bạn có quyền ghi vào thư mục của nó không.</translation>
    </message>
    <message>
        <source>%1 is on a network drive and is open on the computer “%2”. Using it from two at once would damage it: give each person a copy of their own, and sync the copies. If that computer has crashed, delete the folder %3.</source>
        <translation>%1 nằm trên ổ đĩa mạng và đang mở trên máy “%2”. Dùng từ hai máy cùng lúc sẽ làm hỏng tệp: hãy cấp cho mỗi người một bản sao riêng và đồng bộ các bản sao. Nếu máy đó đã gặp sự cố, hãy xóa thư mục %3.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a Crivo project.</source>
        <translation>%1 bị hỏng hoặc không phải dự án Crivo.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Crivo. Update Crivo to open it.</source>
        <translation>%1 được lưu bằng phiên bản Crivo mới hơn. Hãy cập nhật Crivo để mở.</translation>
    </message>
    <message>
        <source>There is no project at %1. Check the path, or make a new project.</source>
        <translation>Không có dự án nào tại %1. Hãy kiểm tra đường dẫn hoặc tạo dự án mới.</translation>
    </message>
    <message>
        <source>Could not save to %1: it is read-only. Make it and its folder writable, and open it again.</source>
        <translation>Không lưu được vào %1: tệp ở chế độ chỉ đọc. Hãy cấp quyền ghi cho tệp và thư mục rồi mở lại.</translation>
    </message>
    <message>
        <source>Could not save to %1: its disk had no room when it was opened. Free some space, and open it again.</source>
        <translation>Không thể lưu vào %1: ổ đĩa đã hết chỗ khi tệp được mở. Hãy giải phóng dung lượng rồi mở lại.</translation>
    </message>
    <message>
        <source>That is not the address of a server. Write it as postgresql://you@host/database, and keep your password in the file ~/.pgpass.</source>
        <translation>Đó không phải địa chỉ máy chủ. Hãy viết dạng postgresql://you@host/database, và để mật khẩu trong tệp ~/.pgpass.</translation>
    </message>
    <message>
        <source>Could not use the address %1: %2.</source>
        <translation>Không thể dùng địa chỉ %1: %2.</translation>
    </message>
    <message>
        <source>The server&apos;s connect_timeout must be a whole number of seconds.</source>
        <translation>connect_timeout của máy chủ phải là một số nguyên giây.</translation>
    </message>
    <message>
        <source>“%1” cannot be a name on the server.</source>
        <translation>Không thể dùng “%1” làm tên trên máy chủ.</translation>
    </message>
    <message>
        <source>Could not set the password of %1: %2.</source>
        <translation>Không đặt được mật khẩu cho %1: %2.</translation>
    </message>
    <message>
        <source>%1 does not offer TLS, so Crivo sent it nothing. Ask its administrator to turn TLS on.</source>
        <translation>%1 không hỗ trợ TLS nên Crivo chưa gửi gì. Hãy nhờ quản trị viên bật TLS.</translation>
    </message>
    <message>
        <source>Could not verify the certificate of %1: %2. If the server has a private certificate, ask its administrator for that file, and tell Crivo to trust it.</source>
        <translation>Không thể xác minh chứng chỉ của %1: %2. Nếu máy chủ dùng chứng chỉ riêng, hãy xin quản trị viên tệp đó và cho Crivo tin cậy nó.</translation>
    </message>
    <message>
        <source>%1 asks for a password. Put it in the file ~/.pgpass, or type it on the Sharing page.</source>
        <translation>%1 yêu cầu mật khẩu. Hãy để mật khẩu trong tệp ~/.pgpass, hoặc nhập ở trang Chia sẻ.</translation>
    </message>
    <message>
        <source>%1 did not let you in: %2. Check the address and your password.</source>
        <translation>%1 không cho bạn vào: %2. Hãy kiểm tra địa chỉ và mật khẩu.</translation>
    </message>
    <message>
        <source>%1 does not answer. Your work is safe here. Check the connection, and sync again.</source>
        <translation>%1 không trả lời. Phần việc của bạn vẫn an toàn ở đây. Hãy kiểm tra kết nối rồi đồng bộ lại.</translation>
    </message>
    <message>
        <source>%1 refused: %2.</source>
        <translation>%1 từ chối: %2.</translation>
    </message>
    <message>
        <source>Could not reach %1: %2. Your work is safe here. Check the address and the connection, and sync again.</source>
        <translation>Không kết nối được với %1: %2. Phần việc của bạn vẫn an toàn ở đây. Hãy kiểm tra địa chỉ và kết nối rồi đồng bộ lại.</translation>
    </message>
    <message>
        <source>Your account is not a member of the team at %1. Ask a lead to add it with “crivo host”.</source>
        <translation>Tài khoản của bạn không phải thành viên của nhóm tại %1. Hãy nhờ trưởng nhóm thêm vào bằng “crivo host”.</translation>
    </message>
    <message>
        <source>%1 holds no project. Check the address, or prepare it with “crivo host”.</source>
        <translation>%1 không chứa dự án nào. Hãy kiểm tra địa chỉ, hoặc chuẩn bị bằng “crivo host”.</translation>
    </message>
    <message>
        <source>Crivo needs PostgreSQL 14 or later, and a database in UTF-8. Name a new database, and it will make one.</source>
        <translation>Crivo cần PostgreSQL 14 trở lên và cơ sở dữ liệu dùng UTF-8. Hãy nêu tên một cơ sở dữ liệu mới, Crivo sẽ tạo nó.</translation>
    </message>
    <message>
        <source>“%1” cannot be an account. Give a shorter one, as in ana=%1.</source>
        <translation>Không thể dùng “%1” làm tài khoản. Hãy nêu tên ngắn hơn, như ana=%1.</translation>
    </message>
    <message>
        <source>“%1” is not an account of this team. “crivo host” without options lists them.</source>
        <translation>“%1” không phải tài khoản của nhóm này. “crivo host” không kèm tùy chọn sẽ liệt kê các tài khoản.</translation>
    </message>
    <message>
        <source>%1 holds another project. Give each project a database of its own.</source>
        <translation>%1 chứa một dự án khác. Hãy cho mỗi dự án một cơ sở dữ liệu riêng.</translation>
    </message>
    <message>
        <source>Another program is writing to %1. Try again when it has finished.</source>
        <translation>Một chương trình khác đang ghi vào %1. Hãy thử lại khi chương trình đó xong.</translation>
    </message>
    <message>
        <source>Could not save to %1: the disk is full. Free some space and try again.</source>
        <translation>Không lưu được vào %1: ổ đĩa đã đầy. Hãy giải phóng dung lượng rồi thử lại.</translation>
    </message>
    <message>
        <source>Could not read or write %1. Check that its disk is connected and has room.</source>
        <translation>Không đọc hoặc ghi được %1. Hãy kiểm tra xem ổ đĩa đã kết nối và còn chỗ không.</translation>
    </message>
    <message>
        <source>Could not open %1. Check that its folder exists and that you may write there.</source>
        <translation>Không mở được %1. Hãy kiểm tra xem thư mục có tồn tại và bạn có quyền ghi ở đó không.</translation>
    </message>
    <message>
        <source>Could not use %1: %2.</source>
        <translation>Không dùng được %1: %2.</translation>
    </message>
    <message>
        <source>The change is damaged.</source>
        <translation>Dữ liệu thay đổi bị hỏng.</translation>
    </message>
    <message>
        <source>%1 is open in another program under another name. Close it there first.</source>
        <translation>%1 đang mở trong chương trình khác dưới tên khác. Hãy đóng nó ở đó trước.</translation>
    </message>
    <message>
        <source>The file that was at %1 before is still open in another program. Close it there first.</source>
        <translation>Tệp trước đây ở %1 vẫn đang mở trong chương trình khác. Hãy đóng nó ở đó trước.</translation>
    </message>
    <message>
        <source>%1-wal belongs to another file, and would damage this one. Move it out of the folder.</source>
        <translation>%1-wal thuộc về tệp khác và sẽ làm hỏng tệp này. Hãy chuyển nó ra khỏi thư mục.</translation>
    </message>
    <message>
        <source>--seed is for the splits. Add --split, or leave it out.</source>
        <translation>--seed dùng cho việc chia tập. Hãy thêm --split hoặc bỏ nó đi.</translation>
    </message>
    <message>
        <source>This was a dry run. Nothing was changed.</source>
        <translation>Đây là lần chạy thử. Không có gì thay đổi.</translation>
    </message>
    <message>
        <source>The link of %1 no longer works.</source>
        <translation>Liên kết của %1 không còn hoạt động.</translation>
    </message>
    <message>
        <source>--json needs standard output for its report. Write the rows to a file, or give --jsonl to have them as JSON Lines.</source>
        <translation>--json cần đầu ra chuẩn cho báo cáo của nó. Hãy ghi các hàng vào tệp, hoặc dùng --jsonl để nhận chúng dạng JSON Lines.</translation>
    </message>
    <message>
        <source>--jsonl is for standard output. For a file, end its name with .jsonl.</source>
        <translation>--jsonl dùng cho đầu ra chuẩn. Với tệp, hãy đặt tên có đuôi .jsonl.</translation>
    </message>
    <message>
        <source>Could not read %1: %2</source>
        <translation>Không đọc được %1: %2</translation>
    </message>
    <message>
        <source>%1 is not plain text in UTF-8. Save it as that.</source>
        <translation>%1 không phải văn bản thuần UTF-8. Hãy lưu nó ở dạng đó.</translation>
    </message>
    <message>
        <source>Serving at %1. “crivo invite” makes a link for each person. Ctrl+C stops.</source>
        <translation>Đang phục vụ tại %1. “crivo invite” tạo liên kết cho từng người. Ctrl+C để dừng.</translation>
    </message>
    <message>
        <source>The certificate&apos;s SHA-256 fingerprint: %1</source>
        <translation>Dấu vân tay SHA-256 của chứng chỉ: %1</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %1, trained on %Ln post(s).</source>
        <translation>
            <numerusform>Đã ghi %1, huấn luyện trên %Ln bài.</numerusform>
        </translation>
    </message>
    <message>
        <source>A part of it unpacks to more than %1 MB, which is the limit. Save it with smaller row groups, or without its largest column.</source>
        <translation>Một phần của tệp khi giải nén vượt giới hạn %1 MB. Hãy lưu với nhóm hàng nhỏ hơn, hoặc bỏ cột lớn nhất.</translation>
    </message>
    <message>
        <source>It cannot be read as Parquet: it is damaged, cut short or encrypted (%1). Fetch it again, or save it as CSV with another program.</source>
        <translation>Không đọc được tệp dưới dạng Parquet: nó bị hỏng, bị cắt cụt hoặc được mã hóa (%1). Hãy tải lại, hoặc lưu thành CSV bằng chương trình khác.</translation>
    </message>
    <message>
        <source>A column is nested more than %1 deep, which is the limit. Save the file without it.</source>
        <translation>Một cột lồng sâu quá giới hạn %1 cấp. Hãy lưu tệp mà không có cột đó.</translation>
    </message>
    <message>
        <source>It unpacks to more than %1 times its size, which is the limit. If you trust it, save it as CSV with another program first.</source>
        <translation>Khi giải nén, tệp lớn hơn giới hạn %1 lần kích thước của nó. Nếu bạn tin tệp này, hãy lưu nó thành CSV bằng chương trình khác trước.</translation>
    </message>
    <message>
        <source>A text in this row is not UTF-8, as Parquet requires. Save the file again.</source>
        <translation>Một văn bản trong hàng này không phải UTF-8 như Parquet yêu cầu. Hãy lưu lại tệp.</translation>
    </message>
    <message>
        <source>This row has more than %1 MB or %L2 values, which is the limit. Save the file without its largest column.</source>
        <translation>Hàng này vượt giới hạn %1 MB hoặc %L2 giá trị. Hãy lưu tệp mà bỏ cột lớn nhất.</translation>
    </message>
    <message>
        <source>Which part of a vote is its label? Choose one of these: %1.</source>
        <translation>Phần nào của phiếu là nhãn? Hãy chọn một trong các phần: %1.</translation>
    </message>
    <message>
        <source>Several rows have the same text and different annotators, but each has its own id in the column “%1”. If they are votes on one post, ignore that column. If they are different posts, choose it as the column of ids.</source>
        <translation>Nhiều hàng có cùng văn bản và khác người gán nhãn, nhưng mỗi hàng có id riêng trong cột “%1”. Nếu đó là các phiếu cho cùng một bài đăng, hãy bỏ qua cột này. Nếu là các bài đăng khác nhau, hãy chọn nó làm cột id.</translation>
    </message>
    <message>
        <source>Several rows have the same post, and differ in %1. If each row is one person&apos;s vote, choose the column of annotators. If not, say that there is no such column.</source>
        <translation>Nhiều hàng có cùng một bài và khác nhau ở %1. Nếu mỗi hàng là phiếu của một người, hãy chọn cột người gán nhãn. Nếu không, hãy cho biết không có cột như vậy.</translation>
    </message>
    <message>
        <source>More than one column could be the posts&apos; text: %1. Choose one.</source>
        <translation>Nhiều cột có thể là văn bản của bài: %1. Hãy chọn một.</translation>
    </message>
    <message>
        <source>The column “%1” holds JSON, not plain text. Save the posts as valid JSON or as a table. To import the JSON as it is, choose that column.</source>
        <translation>Cột “%1” chứa JSON, không phải văn bản thuần. Hãy lưu các bài thành JSON hợp lệ hoặc thành bảng. Để nhập nguyên JSON, hãy chọn cột đó.</translation>
    </message>
    <message>
        <source>The column “%1” holds HTML. Have it turned into plain text or, to keep the tags, choose that column.</source>
        <translation>Cột “%1” chứa HTML. Hãy cho chuyển thành văn bản thuần, hoặc chọn cột đó để giữ các thẻ.</translation>
    </message>
    <message>
        <source>It seems to hold labels or ids, not posts. If it has a label for each line of another file, import that file, with this one as its labels.</source>
        <translation>Tệp này có vẻ chứa nhãn hoặc id, không phải bài. Nếu nó có một nhãn cho mỗi dòng của tệp khác, hãy nhập tệp kia và dùng tệp này làm nhãn.</translation>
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
        <translation>tin nhắn hệ thống, như báo có người vừa tham gia</translation>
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
        <translation>Nó chứa nhiều tệp. Hãy giải nén rồi chọn một tệp.</translation>
    </message>
    <message>
        <source>It has ids or texts of its own, so it need not be paired by line. Import it by itself, after the posts.</source>
        <translation>Tệp này có id hoặc văn bản riêng, nên không cần ghép theo dòng. Hãy nhập riêng nó, sau các bài.</translation>
    </message>
    <message>
        <source>Rows of posts: %L1. Rows of labels in %3: %L2. To pair them by line, there must be as many of each. Look for a header, a blank line or a post that takes two lines.</source>
        <translation>Số hàng bài: %L1. Số hàng nhãn trong %3: %L2. Để ghép theo dòng, hai số này phải bằng nhau. Hãy tìm xem có hàng tiêu đề, dòng trống hay bài chiếm hai dòng không.</translation>
    </message>
    <message>
        <source>The part of Crivo that handles Parquet cannot be loaded. Install Crivo again, or use another format. %1</source>
        <translation>Không nạp được phần xử lý Parquet của Crivo. Hãy cài lại Crivo hoặc dùng định dạng khác. %1</translation>
    </message>
    <message>
        <source>A Parquet file cannot be read inside an archive. Unpack it first.</source>
        <translation>Không đọc được tệp Parquet nằm trong tệp nén. Hãy giải nén trước.</translation>
    </message>
    <message>
        <source>It takes more than %1 MB, which is the limit for a list of labels or terms. Split it into several files.</source>
        <translation>Tệp lớn hơn %1 MB, là giới hạn cho danh sách nhãn hoặc từ khóa. Hãy chia thành nhiều tệp.</translation>
    </message>
    <message>
        <source>Standard input cannot be read: %1.</source>
        <translation>Không thể đọc đầu vào chuẩn: %1.</translation>
    </message>
    <message>
        <source>Later rows of standard input are laid out otherwise than the first. Save it as a file, and name that.</source>
        <translation>Các hàng sau của đầu vào chuẩn có bố cục khác các hàng đầu. Hãy lưu thành tệp rồi nêu tên tệp đó.</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>Đầu vào chuẩn</translation>
    </message>
    <message>
        <source>Cannot tell which format to write %1 in. End its name with .csv, .jsonl, .parquet or .xlsx.</source>
        <translation>Không rõ cần ghi %1 theo định dạng nào. Hãy đặt tên có đuôi .csv, .jsonl, .parquet hoặc .xlsx.</translation>
    </message>
    <message>
        <source>Its repeated cells come to more than %1 times its size, which is the limit. If you trust it, save it as CSV.</source>
        <translation>Các ô lặp lại cộng lại vượt giới hạn %1 lần kích thước tệp. Nếu bạn tin tệp này, hãy lưu nó thành CSV.</translation>
    </message>
    <message>
        <source>Copy the posts into a spreadsheet, or into a text file with one post on each line, and import that.</source>
        <translation>Hãy chép các bài vào bảng tính, hoặc vào tệp văn bản mỗi dòng một bài, rồi nhập tệp đó.</translation>
    </message>
    <message>
        <source>Open it in the program that made it, and save it as xlsx or CSV.</source>
        <translation>Hãy mở bằng chương trình đã tạo ra nó rồi lưu thành xlsx hoặc CSV.</translation>
    </message>
    <message>
        <source>Open it in the program that made it, and export the table as CSV.</source>
        <translation>Hãy mở bằng chương trình đã tạo ra nó rồi xuất bảng thành CSV.</translation>
    </message>
    <message>
        <source>Load it in Python or R, and write the table as CSV or JSON Lines.</source>
        <translation>Hãy nạp nó trong Python hoặc R rồi ghi bảng thành CSV hoặc JSON Lines.</translation>
    </message>
    <message>
        <source>Unpack it, and import the files in it.</source>
        <translation>Hãy giải nén rồi nhập các tệp bên trong.</translation>
    </message>
    <message>
        <source>Export the posts again as JSON or CSV. If it is a table, open it in a spreadsheet program and save it as xlsx. If it is a download, you may have saved the web page instead of the file.</source>
        <translation>Hãy xuất lại các bài thành JSON hoặc CSV. Nếu là bảng, hãy mở bằng chương trình bảng tính rồi lưu thành xlsx. Nếu là tệp tải xuống, có thể bạn đã lưu trang web thay vì tệp.</translation>
    </message>
    <message>
        <source>Remove everything before the first “[”, and save it as a .json file.</source>
        <translation>Hãy xóa mọi thứ trước dấu “[” đầu tiên rồi lưu thành tệp .json.</translation>
    </message>
    <message>
        <source>It only stands for the real file. Fetch that with “git lfs pull”.</source>
        <translation>Nó chỉ trỏ đến tệp thật. Hãy lấy tệp đó bằng “git lfs pull”.</translation>
    </message>
    <message>
        <source>Its format is %1, which Crivo does not import. %2</source>
        <translation>Định dạng của tệp là %1, Crivo không nhập định dạng này. %2</translation>
    </message>
    <message>
        <source>%1: Which column has the terms? Choose one of these: %2.</source>
        <translation>%1: Cột nào chứa các từ khóa? Hãy chọn một trong các cột: %2.</translation>
    </message>
    <message>
        <source>A sheet holds at most %L1 rows, and there are more. Write Parquet or CSV instead.</source>
        <translation>Một trang tính chứa tối đa %L1 hàng, mà dữ liệu có nhiều hơn. Hãy ghi thành Parquet hoặc CSV.</translation>
    </message>
    <message>
        <source>Texts cut at %L1 characters, the most that a cell holds: %L2. In %3 they are at %4. The other formats keep them whole.</source>
        <translation>Số văn bản bị cắt ở %L1 ký tự, mức tối đa của một ô: %L2. Trong %3, chúng nằm ở %4. Các định dạng khác giữ nguyên vẹn.</translation>
    </message>
    <message>
        <source>This adapter was trained for another encoder. Choose that encoder, or another adapter.</source>
        <translation>Adapter này được huấn luyện cho bộ mã hóa khác. Hãy chọn bộ mã hóa đó, hoặc adapter khác.</translation>
    </message>
    <message>
        <source>The encoder&apos;s adapter is damaged, or comes with a newer release of Crivo. Update Crivo, or go without the adapter.</source>
        <translation>Adapter của bộ mã hóa bị hỏng, hoặc đi kèm bản Crivo mới hơn. Hãy cập nhật Crivo, hoặc không dùng adapter.</translation>
    </message>
    <message>
        <source>None of these</source>
        <translation>Không nhãn nào</translation>
    </message>
    <message numerus="yes">
        <source>%1: macro-F1 %2 (95% interval %3 to %4) on %Ln post(s).</source>
        <translation>
            <numerusform>%1: macro-F1 %2 (khoảng 95% từ %3 đến %4) trên %Ln bài.</numerusform>
        </translation>
    </message>
    <message>
        <source>Missing answers, which count as wrong: %L1.</source>
        <translation>Số câu trả lời bị thiếu, được tính là sai: %L1.</translation>
    </message>
    <message>
        <source>A trial needs posts that people have labelled. Label some first.</source>
        <translation>Việc thử cần các bài do người gán nhãn. Hãy gán nhãn một số bài trước.</translation>
    </message>
    <message numerus="yes">
        <source>The labelled posts make only %n sample(s) of this size. Choose an earlier sample, or a smaller size.</source>
        <translation>
            <numerusform>Các bài đã gán nhãn chỉ đủ cho %n mẫu cỡ này. Hãy chọn mẫu trước đó hoặc cỡ nhỏ hơn.</numerusform>
        </translation>
    </message>
    <message>
        <source>The scheme has changed during the trial. Try again.</source>
        <translation>Lược đồ đã thay đổi trong lúc thử. Hãy thử lại.</translation>
    </message>
    <message>
        <source>They are not a random sample, so the scores describe only these posts. Draw a random audit for scores that hold for the rest.</source>
        <translation>Chúng không phải mẫu ngẫu nhiên, nên các điểm chỉ mô tả những bài này. Hãy rút mẫu thẩm định ngẫu nhiên để có điểm đúng cho phần còn lại.</translation>
    </message>
    <message>
        <source>Save the marked answers, including suggestions</source>
        <translation>Lưu các câu trả lời đã đánh dấu, kể cả gợi ý</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Chấp nhận</translation>
    </message>
    <message>
        <source>Leave the post to someone else</source>
        <translation>Để bài này cho người khác</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Bỏ qua</translation>
    </message>
    <message>
        <source>Say that the post cannot be judged</source>
        <translation>Báo rằng không thể đánh giá bài này</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Không rõ</translation>
    </message>
    <message>
        <source>Undo, as far back as you like</source>
        <translation>Hoàn tác, bao nhiêu bước cũng được</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Hoàn tác</translation>
    </message>
    <message>
        <source>Go back through your own posts</source>
        <translation>Xem lại các bài của bạn</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Lùi</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Làm lại</translation>
    </message>
    <message>
        <source>Go forward again</source>
        <translation>Tiến tới bài sau</translation>
    </message>
    <message>
        <source>Return to the queue</source>
        <translation>Trở về hàng đợi</translation>
    </message>
    <message>
        <source>Clear your answer to this post</source>
        <translation>Gỡ câu trả lời của bạn cho bài này</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Viết ghi chú</translation>
    </message>
    <message>
        <source>Move to the next label, and read its guideline</source>
        <translation>Sang nhãn tiếp theo và đọc hướng dẫn của nó</translation>
    </message>
    <message>
        <source>Move to the previous label</source>
        <translation>Về nhãn trước</translation>
    </message>
    <message>
        <source>Choose the highlighted label</source>
        <translation>Chọn nhãn đang tô sáng</translation>
    </message>
    <message>
        <source>Scroll down in a long post</source>
        <translation>Cuộn xuống trong bài dài</translation>
    </message>
    <message>
        <source>Mark words by keyboard, or stop</source>
        <translation>Đánh dấu từ bằng bàn phím, hoặc dừng</translation>
    </message>
    <message>
        <source>Mark parts of words, or whole words again</source>
        <translation>Đánh dấu một phần từ, hoặc trở lại cả từ</translation>
    </message>
    <message>
        <source>Say that there is nothing to mark or write</source>
        <translation>Cho biết không có gì để đánh dấu hay viết</translation>
    </message>
    <message>
        <source>Read back</source>
        <translation>Đọc lại đoạn trên</translation>
    </message>
    <message>
        <source>Search the codebook</source>
        <translation>Tìm trong sổ tay</translation>
    </message>
    <message>
        <source>In review, make the post an example</source>
        <translation>Khi rà soát, lấy bài làm ví dụ</translation>
    </message>
    <message>
        <source>Read new feedback from a lead</source>
        <translation>Đọc phản hồi mới của trưởng nhóm</translation>
    </message>
    <message>
        <source>Switch the queue&apos;s goal</source>
        <translation>Đổi mục tiêu của hàng đợi</translation>
    </message>
    <message>
        <source>not asked</source>
        <translation>không hỏi</translation>
    </message>
    <message>
        <source>confirm your earlier answer</source>
        <translation>xác nhận câu trả lời trước</translation>
    </message>
    <message>
        <source>any number</source>
        <translation>chọn nhiều</translation>
    </message>
    <message>
        <source>suggested</source>
        <translation>được gợi ý</translation>
    </message>
    <message>
        <source>Audit post: chosen at random, with no suggestion</source>
        <translation>Bài thẩm định: chọn ngẫu nhiên, không có gợi ý</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Đã gán nhãn</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Đã bỏ qua</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Đã gỡ nhãn</translation>
    </message>
    <message>
        <source>%1 · %L2 of your %L3</source>
        <translation>%1 · %L2 trong %L3 bài của bạn</translation>
    </message>
    <message>
        <source>Mark the words for “%1” first, or choose “Nothing to mark”.</source>
        <translation>Hãy đánh dấu các từ cho “%1” trước, hoặc chọn “Không có gì để đánh dấu”.</translation>
    </message>
    <message>
        <source>Write an answer to “%1” first, or choose “Nothing to write”.</source>
        <translation>Hãy viết câu trả lời cho “%1” trước, hoặc chọn “Không có gì để viết”.</translation>
    </message>
    <message>
        <source>Choose a label for “%1” first.</source>
        <translation>Hãy chọn nhãn cho “%1” trước.</translation>
    </message>
    <message numerus="yes">
        <source>You have been reading for %n minute(s). This is a good moment for a break. Everything is saved.</source>
        <translation>
            <numerusform>Bạn đã đọc được %n phút. Đây là lúc thích hợp để nghỉ một chút. Mọi thứ đã được lưu.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too few unrelated posts to hold any out, so all are for training.</source>
        <translation>Có quá ít bài không liên quan nhau để giữ riêng, nên tất cả dùng để huấn luyện.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Bảng</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Cột</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Ý nghĩa</translation>
    </message>
    <message>
        <source>The post&apos;s id.</source>
        <translation>Id của bài.</translation>
    </message>
    <message>
        <source>The post.</source>
        <translation>Bài đăng.</translation>
    </message>
    <message>
        <source>For each dimension, the gold answer. Missing if open or not asked.</source>
        <translation>Câu trả lời chuẩn cho từng tiêu chí. Để trống nếu chưa ngã ngũ hoặc không được hỏi.</translation>
    </message>
    <message>
        <source>How the gold answer was decided.</source>
        <translation>Cách quyết định câu trả lời chuẩn.</translation>
    </message>
    <message>
        <source>A BIO tag for each token. Of overlapping spans, the first keeps its tokens.</source>
        <translation>Một thẻ BIO cho mỗi token. Khi các đoạn chồng nhau, đoạn đầu giữ token của nó.</translation>
    </message>
    <message>
        <source>The post&apos;s words, cut where a span starts or ends in one.</source>
        <translation>Các từ của bài, được cắt ở chỗ một đoạn bắt đầu hay kết thúc giữa từ.</translation>
    </message>
    <message>
        <source>The votes, and each label&apos;s share.</source>
        <translation>Các phiếu và tỷ lệ của từng nhãn.</translation>
    </message>
    <message>
        <source>Who answered, by pseudonym, and their groups.</source>
        <translation>Người trả lời, theo bí danh, và các nhóm của họ.</translation>
    </message>
    <message>
        <source>The question, and their answer.</source>
        <translation>Câu hỏi và câu trả lời của họ.</translation>
    </message>
    <message>
        <source>Whether they answered before seeing a suggestion or another answer.</source>
        <translation>Họ có trả lời trước khi thấy gợi ý hay câu trả lời khác không.</translation>
    </message>
    <message>
        <source>The version of the guidelines at the time.</source>
        <translation>Phiên bản hướng dẫn lúc đó.</translation>
    </message>
    <message>
        <source>The phase that assigned the post.</source>
        <translation>Đợt đã giao bài này.</translation>
    </message>
    <message>
        <source>The time since their previous answer, unless they took a break.</source>
        <translation>Thời gian kể từ câu trả lời trước của họ, trừ khi họ nghỉ giải lao.</translation>
    </message>
    <message>
        <source>How they came to read the post, and how it was chosen.</source>
        <translation>Họ đọc bài này trong hoàn cảnh nào, và bài được chọn ra sao.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Tập</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>Các tập</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Các cột</translation>
    </message>
    <message>
        <source>A span has a start, an end, a label and, where the text is given, a quote. Offsets count Unicode code points from 0, and the end is excluded, as in Python. An empty list says that there is nothing to mark. If the scheme has other kinds of question too, the annotations have each list as JSON text.</source>
        <translation>Mỗi đoạn có điểm đầu, điểm cuối, nhãn và, nếu có kèm văn bản, phần trích. Vị trí đếm điểm mã Unicode từ 0 và không tính điểm cuối, như trong Python. Danh sách rỗng nghĩa là không có gì để đánh dấu. Nếu lược đồ còn có kiểu câu hỏi khác, các lượt gán nhãn ghi mỗi danh sách dưới dạng văn bản JSON.</translation>
    </message>
    <message>
        <source>The posts&apos; text is left out. Fetch it from its source by the ids.</source>
        <translation>Văn bản của các bài được bỏ ra. Hãy lấy từ nguồn theo các id.</translation>
    </message>
    <message>
        <source>Mentions are replaced by pseudonyms, and links are left out.</source>
        <translation>Lượt nhắc tên được thay bằng bí danh, còn liên kết được bỏ ra.</translation>
    </message>
    <message>
        <source>The whole corpus</source>
        <translation>Toàn bộ ngữ liệu</translation>
    </message>
    <message>
        <source>No post is labelled yet. Label some first.</source>
        <translation>Chưa bài nào được gán nhãn. Hãy gán nhãn một số bài trước.</translation>
    </message>
    <message>
        <source>The split “other” keeps the posts that were left out, and the votes on posts with no gold. Do not train on it if you test on the test split.</source>
        <translation>Tập “other” giữ các bài bị bỏ ra và phiếu của các bài chưa có nhãn chuẩn. Đừng huấn luyện trên tập này nếu bạn đánh giá trên tập kiểm thử.</translation>
    </message>
    <message>
        <source>Posts that came with no id, so that nobody can fetch their text: %L1</source>
        <translation>Số bài vốn không có id, nên không ai lấy được văn bản: %L1</translation>
    </message>
    <message>
        <source>Could not make the folder %1. Choose a name that no file has, in a folder that you can write to.</source>
        <translation>Không tạo được thư mục %1. Hãy chọn tên không trùng với tệp nào, trong thư mục bạn có quyền ghi.</translation>
    </message>
    <message>
        <source>Could not remove %1, which is from an older export. Remove it, and export again.</source>
        <translation>Không xóa được %1 của lần xuất cũ. Hãy xóa nó rồi xuất lại.</translation>
    </message>
    <message>
        <source>The instructions go with every post. Keep them under %L1 characters.</source>
        <translation>Chỉ dẫn được gửi kèm mỗi bài. Hãy giữ dưới %L1 ký tự.</translation>
    </message>
    <message>
        <source>You had dealt with that post already, so nothing was changed. Go back to see your answer.</source>
        <translation>Bạn đã xử lý bài đó rồi, nên không có gì thay đổi. Hãy quay lại để xem câu trả lời của bạn.</translation>
    </message>
    <message>
        <source>That was not saved, because the page was out of date. It is up to date now.</source>
        <translation>Thao tác đó chưa được lưu vì trang đã cũ. Giờ trang đã được cập nhật.</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>Chưa lưu.</translation>
    </message>
    <message>
        <source>A study needs a consent text for its workers to agree to.</source>
        <translation>Nghiên cứu cần có bản đồng thuận để người tham gia chấp nhận.</translation>
    </message>
    <message>
        <source>A study needs at least one worker and one post for each, and fewer checks than posts.</source>
        <translation>Nghiên cứu cần ít nhất một người tham gia, mỗi người ít nhất một bài, và số bài kiểm tra phải ít hơn số bài.</translation>
    </message>
    <message>
        <source>A study needs a completion code, or an address to send its workers back to.</source>
        <translation>Nghiên cứu cần có mã hoàn thành, hoặc địa chỉ để đưa người tham gia quay về.</translation>
    </message>
    <message>
        <source>The address to send workers back to must start with https://.</source>
        <translation>Địa chỉ để đưa người tham gia quay về phải bắt đầu bằng https://.</translation>
    </message>
    <message>
        <source>%1 · workers: %L2 of %L3 · posts for each: %L4 · checks: %L5</source>
        <translation>%1 · người tham gia: %L2 trên %L3 · số bài mỗi người: %L4 · bài kiểm tra: %L5</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Đã đóng</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Đang mở</translation>
    </message>
    <message>
        <source>Too few posts have a known answer to serve as checks. Label some posts yourself, or rule on some, and try again.</source>
        <translation>Quá ít bài có sẵn đáp án để làm bài kiểm tra. Hãy tự gán nhãn hoặc ra phán quyết cho một số bài, rồi thử lại.</translation>
    </message>
    <message>
        <source>This link lacks your participant id. Open it again from the site that sent you.</source>
        <translation>Liên kết này thiếu id người tham gia của bạn. Hãy mở lại từ trang đã đưa bạn đến đây.</translation>
    </message>
    <message>
        <source>This participant id has joined already. Go on in the browser that you began in, or ask the researcher for a new link.</source>
        <translation>Id này đã tham gia rồi. Hãy tiếp tục trong trình duyệt bạn đã bắt đầu, hoặc xin nhà nghiên cứu một liên kết mới.</translation>
    </message>
    <message>
        <source>This study is closed.</source>
        <translation>Nghiên cứu này đã đóng.</translation>
    </message>
    <message>
        <source>This study has all the participants that it needs.</source>
        <translation>Nghiên cứu này đã đủ người tham gia.</translation>
    </message>
    <message>
        <source>You could not be signed in. Reload the page.</source>
        <translation>Không đăng nhập được cho bạn. Hãy tải lại trang.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Crivo. Update Crivo to use it.</source>
        <translation>%1 được ghi bởi bản Crivo mới hơn. Hãy cập nhật Crivo để dùng nó.</translation>
    </message>
    <message>
        <source>Could not make the folder %1. Check that you may write there.</source>
        <translation>Không tạo được thư mục %1. Hãy kiểm tra bạn có quyền ghi ở đó không.</translation>
    </message>
    <message>
        <source>%1 is read-only, so it cannot take anyone&apos;s labels.</source>
        <translation>%1 ở chế độ chỉ đọc, nên không nhận được nhãn của ai.</translation>
    </message>
    <message>
        <source>This copy syncs with the team&apos;s server as %1, and takes only their own work. Serve from a copy that has joined with the account of the database&apos;s owner.</source>
        <translation>Bản sao này đồng bộ với máy chủ của nhóm dưới tên %1 và chỉ nhận công việc của người đó. Hãy phục vụ từ bản sao đã tham gia bằng tài khoản của chủ cơ sở dữ liệu.</translation>
    </message>
    <message>
        <source>%1 has not been invited from this computer.</source>
        <translation>%1 chưa được mời từ máy này.</translation>
    </message>
    <message>
        <source>revoked</source>
        <translation>đã thu hồi</translation>
    </message>
    <message>
        <source>invited</source>
        <translation>đã mời</translation>
    </message>
    <message>
        <source>online</source>
        <translation>trực tuyến</translation>
    </message>
    <message>
        <source>away</source>
        <translation>vắng mặt</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>đã xong</translation>
    </message>
    <message>
        <source>“%1” is not the address of a page. Give one such as https://label.example.org.</source>
        <translation>“%1” không phải địa chỉ của một trang. Hãy nêu địa chỉ như https://label.example.org.</translation>
    </message>
    <message>
        <source>Posts would travel to %1 unencrypted. Give an address that starts with https.</source>
        <translation>Các bài sẽ được gửi đến %1 mà không mã hóa. Hãy nêu địa chỉ bắt đầu bằng https.</translation>
    </message>
    <message>
        <source>Each phase is tested on its random posts with blind answers. They stand for the posts that had no label when it began.</source>
        <translation>Mỗi đợt được kiểm thử trên các bài ngẫu nhiên có câu trả lời độc lập của nó. Chúng đại diện cho các bài chưa có nhãn lúc đợt bắt đầu.</translation>
    </message>
    <message>
        <source>A phase has too few random posts with blind answers, so all the labelled posts of each phase are tested. The figures describe only those posts.</source>
        <translation>Một đợt có quá ít bài ngẫu nhiên có câu trả lời độc lập, nên mọi bài đã gán nhãn của từng đợt đều được kiểm thử. Các con số chỉ mô tả những bài đó.</translation>
    </message>
    <message>
        <source>There are too few labels to tell whether tuning helps. Label at least 20 posts, with five that differ from the rest.</source>
        <translation>Có quá ít nhãn để biết tinh chỉnh có ích không. Hãy gán nhãn ít nhất 20 bài, trong đó năm bài khác với phần còn lại.</translation>
    </message>
    <message>
        <source>The tuned encoder is now in use. On held-out labels, macro-F1 went from %L1 to %L2, and the loss from %L3 to %L4.</source>
        <translation>Bộ mã hóa đã tinh chỉnh hiện được dùng. Trên các nhãn giữ riêng, macro-F1 đổi từ %L1 thành %L2, và mất mát từ %L3 thành %L4.</translation>
    </message>
    <message>
        <source>Tuning did not help, so the encoder is as it was. On held-out labels, macro-F1 went from %L1 to %L2, and the loss from %L3 to %L4.</source>
        <translation>Tinh chỉnh không có ích, nên bộ mã hóa vẫn như cũ. Trên các nhãn giữ riêng, macro-F1 đổi từ %L1 thành %L2, và mất mát từ %L3 thành %L4.</translation>
    </message>
    <message>
        <source>Posts were erased or the encoder was changed during tuning, so the result was thrown away. Tune again.</source>
        <translation>Có bài bị xóa vĩnh viễn hoặc bộ mã hóa bị đổi trong lúc tinh chỉnh, nên kết quả bị bỏ. Hãy tinh chỉnh lại.</translation>
    </message>
    <message>
        <source>The borrowed posts are too few to learn from. Borrow a corpus that has at least five posts with a label and five without it.</source>
        <translation>Các bài mượn quá ít để học. Hãy mượn ngữ liệu có ít nhất năm bài mang một nhãn và năm bài không mang nhãn đó.</translation>
    </message>
    <message>
        <source>There is no disagreement to show.</source>
        <translation>Không có bất đồng nào để hiện.</translation>
    </message>
    <message>
        <source>It disagrees with people on these posts. If you edit the prompt to suit them, try another sample afterwards, since this one will score too high.</source>
        <translation>Nó bất đồng với con người ở các bài này. Nếu bạn sửa câu lệnh cho hợp với chúng, sau đó hãy thử mẫu khác, vì mẫu này sẽ cho điểm quá cao.</translation>
    </message>
    <message>
        <source>The trial of the prompt</source>
        <translation>Lần thử câu lệnh</translation>
    </message>
    <message>
        <source>Could not make a certificate for %1.</source>
        <translation>Không tạo được chứng chỉ cho %1.</translation>
    </message>
    <message>
        <source>%1 holds no certificate in PEM format.</source>
        <translation>%1 không chứa chứng chỉ định dạng PEM.</translation>
    </message>
    <message>
        <source>%1 does not hold the certificate&apos;s private key, in PEM format and with no password.</source>
        <translation>%1 không chứa khóa riêng của chứng chỉ ở định dạng PEM và không có mật khẩu.</translation>
    </message>
    <message>
        <source>Could not write %1: %2.</source>
        <translation>Không ghi được %1: %2.</translation>
    </message>
    <message>
        <source>Another program is using port %1. Choose another port.</source>
        <translation>Chương trình khác đang dùng cổng %1. Hãy chọn cổng khác.</translation>
    </message>
    <message>
        <source>Could not listen on %1, port %2: %3.</source>
        <translation>Không lắng nghe được trên %1, cổng %2: %3.</translation>
    </message>
    <message>
        <source>This page works only at an address that starts with https.</source>
        <translation>Trang này chỉ hoạt động ở địa chỉ bắt đầu bằng https.</translation>
    </message>
    <message>
        <source>“%1” is not an IP address. 0.0.0.0 stands for all that this computer has.</source>
        <translation>“%1” không phải địa chỉ IP. 0.0.0.0 đại diện cho mọi địa chỉ của máy này.</translation>
    </message>
    <message>
        <source>Two leads changed the same lines of “%1”.</source>
        <translation>Hai trưởng nhóm đã sửa cùng các dòng của “%1”.</translation>
    </message>
    <message>
        <source>No guideline has changed.</source>
        <translation>Không có hướng dẫn nào thay đổi.</translation>
    </message>
    <message>
        <source>Nothing in the codebook has these words.</source>
        <translation>Sổ tay không có các từ này.</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>No labels are mixed up in the posts that two people have labelled.</source>
        <translation>Không có nhãn nào bị nhầm trong các bài mà hai người đã gán nhãn.</translation>
    </message>
    <message>
        <source>There is no new feedback.</source>
        <translation>Không có phản hồi mới.</translation>
    </message>
    <message>
        <source>No note waits for a reply.</source>
        <translation>Không có ghi chú nào chờ hồi đáp.</translation>
    </message>
    <message>
        <source>The share of all posts that are “%1”.</source>
        <translation>Tỷ lệ bài là “%1” trong tất cả các bài.</translation>
    </message>
    <message>
        <source>This step cannot be skipped: %1.</source>
        <translation>Không thể bỏ qua bước này: %1.</translation>
    </message>
    <message>
        <source>Next step: %1</source>
        <translation>Bước tiếp theo: %1</translation>
    </message>
    <message>
        <source>To skip this step, add --skip.</source>
        <translation>Để bỏ qua bước này, hãy thêm --skip.</translation>
    </message>
    <message>
        <source>The post “%1” has no ruling. Give its right answer with `crivo rule`.</source>
        <translation>Bài “%1” chưa có phán quyết. Hãy đưa ra đáp án bằng `crivo rule`.</translation>
    </message>
    <message>
        <source>Pass mark: %L1% · posts in one attempt: %L2 · attempts: %L3</source>
        <translation>Mức đạt: %L1% · số bài mỗi lần làm: %L2 · số lần làm: %L3</translation>
    </message>
    <message>
        <source>Practice is not required.</source>
        <translation>Không bắt buộc luyện tập.</translation>
    </message>
    <message>
        <source>To put turns in order, choose the column that says which thread each is in.</source>
        <translation>Để xếp thứ tự các lượt lời, hãy chọn cột cho biết mỗi lượt thuộc luồng nào.</translation>
    </message>
    <message>
        <source>To tell the rows that have no label, choose the column of labels.</source>
        <translation>Để nhận ra các hàng không có nhãn, hãy chọn cột nhãn.</translation>
    </message>
    <message>
        <source>The turn “%1” is no whole number. Choose another column of turn numbers, or none.</source>
        <translation>Lượt lời “%1” không phải số nguyên. Hãy chọn cột số lượt lời khác, hoặc không chọn cột nào.</translation>
    </message>
    <message>
        <source>The column “%1” holds no list of turns here. Each turn must be a text, or an object with a text.</source>
        <translation>Ở đây cột “%1” không chứa danh sách lượt lời. Mỗi lượt phải là một văn bản, hoặc một đối tượng có văn bản.</translation>
    </message>
    <message>
        <source>dialogues with no turns</source>
        <translation>hội thoại không có lượt lời</translation>
    </message>
    <message>
        <source>labels in rows that are context only</source>
        <translation>nhãn ở các hàng chỉ là ngữ cảnh</translation>
    </message>
    <message>
        <source>The span %1 marks nothing. Its end must be after its start.</source>
        <translation>Đoạn %1 không đánh dấu gì. Điểm cuối phải nằm sau điểm đầu.</translation>
    </message>
    <message>
        <source>The span %1 is outside its text, which has a length of %2.</source>
        <translation>Đoạn %1 nằm ngoài văn bản, vốn có độ dài %2.</translation>
    </message>
    <message>
        <source>The span %1 starts or ends inside a character.</source>
        <translation>Đoạn %1 bắt đầu hoặc kết thúc giữa một ký tự.</translation>
    </message>
    <message>
        <source>The span %1 marks “%2”, but its quote is “%3”.</source>
        <translation>Đoạn %1 đánh dấu “%2”, nhưng phần trích là “%3”.</translation>
    </message>
    <message>
        <source>%1 Correct it. Offsets count from 0, and the end is excluded.</source>
        <translation>%1 Hãy sửa lại. Vị trí đếm từ 0 và không tính điểm cuối.</translation>
    </message>
    <message>
        <source>%1 Correct it, or choose what the file&apos;s offsets count.</source>
        <translation>%1 Hãy sửa lại, hoặc chọn đơn vị đếm vị trí của tệp.</translation>
    </message>
    <message>
        <source>The token “%1” is not in the text after the tokens before it. Correct it, or choose the column of tokens as the text.</source>
        <translation>Token “%1” không có trong văn bản sau các token đứng trước. Hãy sửa lại, hoặc chọn cột token làm văn bản.</translation>
    </message>
    <message>
        <source>Tags: %1. Tokens: %2. List one tag for each token.</source>
        <translation>Số thẻ: %1. Số token: %2. Mỗi token cần một thẻ.</translation>
    </message>
    <message>
        <source>The phrase “%1” is not in the text. Spell it exactly as the post does.</source>
        <translation>Cụm từ “%1” không có trong văn bản. Hãy viết đúng như trong bài.</translation>
    </message>
    <message>
        <source>A span here starts or ends in markup or white space that the stored post does not have. Correct it, or import the text as it is.</source>
        <translation>Một đoạn ở đây bắt đầu hoặc kết thúc trong mã định dạng hay khoảng trắng mà bài đã lưu không có. Hãy sửa lại, hoặc nhập nguyên văn bản.</translation>
    </message>
    <message>
        <source>This is not a list of spans. Write each as [start, end], as [start, end, label], or as an object with “start” and “end” or with “quote”.</source>
        <translation>Đây không phải danh sách đoạn. Hãy viết mỗi đoạn dạng [đầu, cuối], dạng [đầu, cuối, nhãn], hoặc một đối tượng có “start” và “end” hay có “quote”.</translation>
    </message>
    <message>
        <source>The tags are numbers, and the file does not say what they stand for. Save them as names, such as O and B-slur.</source>
        <translation>Các thẻ là số, và tệp không cho biết ý nghĩa của chúng. Hãy lưu thành tên, như O và B-slur.</translation>
    </message>
    <message>
        <source>The offset %1 is listed twice. If these numbers are tags, save them as names, such as O and B-slur.</source>
        <translation>Vị trí %1 xuất hiện hai lần. Nếu các số này là thẻ, hãy lưu thành tên, như O và B-slur.</translation>
    </message>
    <message>
        <source>“%1” is not an offset. Offsets are whole numbers from 0.</source>
        <translation>“%1” không phải vị trí. Vị trí là số nguyên từ 0 trở lên.</translation>
    </message>
    <message>
        <source>This line does not have a token first and a BIO tag last: “%1”. Correct it, and put a blank line between posts.</source>
        <translation>Dòng này không có token ở đầu và thẻ BIO ở cuối: “%1”. Hãy sửa lại, và để một dòng trống giữa các bài.</translation>
    </message>
    <message>
        <source>This post has more than %L1 tokens, which is the limit. Put a blank line between posts.</source>
        <translation>Bài này vượt giới hạn %L1 token. Hãy để một dòng trống giữa các bài.</translation>
    </message>
    <message>
        <source>the rarest label of “%1”</source>
        <translation>nhãn hiếm nhất của “%1”</translation>
    </message>
    <message>
        <source>“%1: %2”</source>
        <translation>“%1: %2”</translation>
    </message>
    <message>
        <source>That text is too long. The limit is %L1 characters.</source>
        <translation>Văn bản đó quá dài. Giới hạn là %L1 ký tự.</translation>
    </message>
    <message>
        <source>%1 has no note on this post.</source>
        <translation>%1 không có ghi chú nào ở bài này.</translation>
    </message>
    <message>
        <source>You can label other posts once you have passed the practice.</source>
        <translation>Bạn có thể gán nhãn bài khác sau khi đạt phần luyện tập.</translation>
    </message>
    <message>
        <source>%1: %2 (you answered: %3)</source>
        <translation>%1: %2 (bạn trả lời: %3)</translation>
    </message>
    <message>
        <source>This post no longer has a known answer</source>
        <translation>Bài này không còn đáp án</translation>
    </message>
    <message>
        <source>Partly right. The team&apos;s answer differs in this:</source>
        <translation>Đúng một phần. Đáp án của nhóm khác ở chỗ:</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Đúng.</translation>
    </message>
    <message>
        <source>Not right. The team&apos;s answer is:</source>
        <translation>Chưa đúng. Đáp án của nhóm là:</translation>
    </message>
    <message>
        <source>A lead ruled as you answered</source>
        <translation>Trưởng nhóm đã phân xử giống câu trả lời của bạn</translation>
    </message>
    <message>
        <source>A lead has ruled on this post</source>
        <translation>Trưởng nhóm đã phân xử bài này</translation>
    </message>
    <message>
        <source>Reply to your note: %1</source>
        <translation>Hồi đáp ghi chú của bạn: %1</translation>
    </message>
    <message>
        <source>A lead has replied to your note</source>
        <translation>Trưởng nhóm đã hồi đáp ghi chú của bạn</translation>
    </message>
    <message>
        <source>Practice · %L1 of %L2</source>
        <translation>Luyện tập · %L1 trên %L2</translation>
    </message>
    <message>
        <source>You cannot start yet</source>
        <translation>Bạn chưa thể bắt đầu</translation>
    </message>
    <message>
        <source>You have not passed the practice</source>
        <translation>Bạn chưa đạt phần luyện tập</translation>
    </message>
    <message>
        <source>You have finished your assignment</source>
        <translation>Bạn đã xong phần được giao</translation>
    </message>
    <message>
        <source>All your answers in this phase are saved. You can stop here, or go on with other posts.</source>
        <translation>Mọi câu trả lời của bạn trong đợt này đã được lưu. Bạn có thể dừng ở đây, hoặc làm tiếp các bài khác.</translation>
    </message>
    <message>
        <source>This post is an example in the codebook, where everyone can read its answer. Choose another for practice.</source>
        <translation>Bài này là ví dụ trong sổ tay, nơi ai cũng đọc được đáp án. Hãy chọn bài khác để luyện tập.</translation>
    </message>
    <message>
        <source>The pass mark is a share of the answers, from 0 to 1.</source>
        <translation>Mức đạt là tỷ lệ câu trả lời, từ 0 đến 1.</translation>
    </message>
    <message>
        <source>Free text is not scored, so this practice cannot have a pass mark.</source>
        <translation>Văn bản tự do không được chấm điểm, nên bài luyện tập này không thể có điểm đạt.</translation>
    </message>
    <message>
        <source>Practice needs at least one attempt, with at least one post.</source>
        <translation>Luyện tập cần ít nhất một lần làm, với ít nhất một bài.</translation>
    </message>
    <message>
        <source>The practice set is empty. Add some posts to it first.</source>
        <translation>Bộ luyện tập đang trống. Hãy thêm vài bài trước.</translation>
    </message>
    <message>
        <source>needs no practice</source>
        <translation>không cần luyện tập</translation>
    </message>
    <message>
        <source>has not started</source>
        <translation>chưa bắt đầu</translation>
    </message>
    <message>
        <source>can try again</source>
        <translation>có thể làm lại</translation>
    </message>
    <message>
        <source>practising</source>
        <translation>đang luyện tập</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>đã đạt</translation>
    </message>
    <message>
        <source>admitted by a lead</source>
        <translation>được trưởng nhóm cho phép</translation>
    </message>
    <message>
        <source>did not pass</source>
        <translation>không đạt</translation>
    </message>
    <message>
        <source>needs new practice posts</source>
        <translation>cần bài luyện tập mới</translation>
    </message>
    <message>
        <source>Right answers: %L1 of %L2.</source>
        <translation>Câu trả lời đúng: %L1 trên %L2.</translation>
    </message>
    <message>
        <source>You did not pass.</source>
        <translation>Bạn chưa đạt.</translation>
    </message>
    <message>
        <source>To pass, you must answer at least half of the posts.</source>
        <translation>Để đạt, bạn phải trả lời ít nhất một nửa số bài.</translation>
    </message>
    <message>
        <source>The pass mark is %L1%.</source>
        <translation>Mức đạt là %L1%.</translation>
    </message>
    <message>
        <source>You have finished the practice. Real work starts with the next post.</source>
        <translation>Bạn đã xong phần luyện tập. Việc thật bắt đầu từ bài tiếp theo.</translation>
    </message>
    <message>
        <source>You have seen the practice posts before. A lead can add new ones, or let you start.</source>
        <translation>Bạn đã xem các bài luyện tập này rồi. Trưởng nhóm có thể thêm bài mới, hoặc cho bạn bắt đầu.</translation>
    </message>
    <message>
        <source>You have no attempt left. A lead can give you another, or let you start.</source>
        <translation>Bạn đã hết lần làm. Trưởng nhóm có thể cho thêm một lần, hoặc cho bạn bắt đầu.</translation>
    </message>
    <message>
        <source>Read the codebook again. Then you can try once more, with new posts.</source>
        <translation>Hãy đọc lại sổ tay. Sau đó bạn có thể làm thêm một lần, với các bài mới.</translation>
    </message>
    <message>
        <source>Annotators mixed up “%3” on %L1 of the %L2 posts that got one of these labels.</source>
        <translation>Người gán nhãn đã nhầm “%3” ở %L1 trong %L2 bài nhận một trong các nhãn này.</translation>
    </message>
    <message>
        <source>Asked only if “%1” is: %2.</source>
        <translation>Chỉ hỏi nếu “%1” là: %2.</translation>
    </message>
    <message>
        <source>Version %1, of %2.</source>
        <translation>Phiên bản %1, ngày %2.</translation>
    </message>
    <message>
        <source>The examples are real posts, and may be offensive.</source>
        <translation>Các ví dụ là bài đăng thật và có thể gây xúc phạm.</translation>
    </message>
    <message>
        <source>Codebook</source>
        <translation>Sổ tay</translation>
    </message>
    <message>
        <source>A codebook is exported as .md, .html or .tex. Give the file one of these endings.</source>
        <translation>Sổ tay được xuất dưới dạng .md, .html hoặc .tex. Hãy đặt cho tệp một trong các đuôi này.</translation>
    </message>
    <message>
        <source>%1 cannot be read. Check that the file exists.</source>
        <translation>Không đọc được %1. Hãy kiểm tra xem tệp có tồn tại không.</translation>
    </message>
    <message>
        <source>%1 is too long for a codebook. Import a part of it.</source>
        <translation>%1 quá dài để làm sổ tay. Hãy nhập một phần.</translation>
    </message>
    <message>
        <source>%1 is damaged, or of another kind. Save it as a Word document (.docx), or as Markdown in UTF-8.</source>
        <translation>%1 bị hỏng hoặc thuộc loại khác. Hãy lưu thành tài liệu Word (.docx), hoặc Markdown mã UTF-8.</translation>
    </message>
    <message>
        <source>%1 has no text for the codebook.</source>
        <translation>%1 không có nội dung nào cho sổ tay.</translation>
    </message>
    <message>
        <source>Sections read: %L1</source>
        <translation>Số mục đã đọc: %L1</translation>
    </message>
    <message>
        <source>Left as they were, since no heading with their name has text: %1</source>
        <translation>Giữ nguyên, vì không tiêu đề nào mang tên chúng có nội dung: %1</translation>
    </message>
    <message>
        <source>Pictures and text boxes left out: %L1</source>
        <translation>Hình ảnh và hộp văn bản bị bỏ: %L1</translation>
    </message>
    <message>
        <source>Counter-example (%1):</source>
        <translation>Phản ví dụ (%1):</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>Ví dụ:</translation>
    </message>
    <message>
        <source>Example (%1):</source>
        <translation>Ví dụ (%1):</translation>
    </message>
    <message>
        <source>That post is no longer in the project.</source>
        <translation>Bài đó không còn trong dự án.</translation>
    </message>
    <message>
        <source>“%1” is not a choice of labels. Rule on the post under Review.</source>
        <translation>“%1” không phải câu hỏi chọn nhãn. Hãy phân xử bài ở trang Rà soát.</translation>
    </message>
    <message>
        <source>Choose the label that the post has, and another one that it does not have.</source>
        <translation>Hãy chọn nhãn mà bài có, và một nhãn khác mà bài không có.</translation>
    </message>
    <message>
        <source>You have yet to label this post yourself. Do that first.</source>
        <translation>Bạn còn phải tự gán nhãn bài này. Hãy làm việc đó trước.</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>Giới thiệu</translation>
    </message>
    <message>
        <source>The codebook has no version %1. The latest is %2.</source>
        <translation>Sổ tay không có phiên bản %1. Bản mới nhất là %2.</translation>
    </message>
    <message>
        <source>“%1” has two versions of some lines, between &lt;&lt;&lt;&lt;&lt;&lt;&lt; and &gt;&gt;&gt;&gt;&gt;&gt;&gt;. Keep what you want, and delete the rest and the marks.</source>
        <translation>“%1” có hai bản của một số dòng, nằm giữa &lt;&lt;&lt;&lt;&lt;&lt;&lt; và &gt;&gt;&gt;&gt;&gt;&gt;&gt;. Hãy giữ phần bạn muốn, rồi xóa phần còn lại và các dấu đó.</translation>
    </message>
    <message>
        <source>Too few posts have spans to measure the tagger. Mark a few more.</source>
        <translation>Quá ít bài có đoạn đánh dấu để đo bộ gán thẻ. Hãy đánh dấu thêm vài bài.</translation>
    </message>
    <message>
        <source>The fast tagger: character F1 %L1 (95% interval: %L2 to %L3)</source>
        <translation>Bộ gán thẻ nhanh: F1 theo ký tự %L1 (khoảng 95%: %L2 đến %L3)</translation>
    </message>
    <message>
        <source>The fast tagger, on the marked posts only: character F1 %L1 (95% interval: %L2 to %L3)</source>
        <translation>Bộ gán thẻ nhanh, chỉ trên các bài có đánh dấu: F1 theo ký tự %L1 (khoảng 95%: %L2 đến %L3)</translation>
    </message>
    <message>
        <source>It is the mean over %L1 posts, each tagged by a model that did not train on it. Marking nothing would score %L2. Posts with tied spans are left out.</source>
        <translation>Đây là trung bình trên %L1 bài, mỗi bài được gán thẻ bởi mô hình không huấn luyện trên nó. Không đánh dấu gì sẽ được %L2. Các bài có đoạn hòa phiếu bị loại.</translation>
    </message>
    <message>
        <source>Posts with no blind answer are left out (posts: %L1).</source>
        <translation>Các bài không có câu trả lời mù bị loại (số bài: %L1).</translation>
    </message>
    <message>
        <source>No post is labelled yet.</source>
        <translation>Chưa có bài nào được gán nhãn.</translation>
    </message>
    <message>
        <source>A data statement (%1) accompanies the corpus.</source>
        <translation>Ngữ liệu có kèm một bản kê khai dữ liệu (%1).</translation>
    </message>
    <message>
        <source>This is a demo: its posts are model-written, and its annotators are simulated.</source>
        <translation>Đây là bản demo: các bài do mô hình viết, và người gán nhãn là mô phỏng.</translation>
    </message>
    <message>
        <source>We managed the annotation with Crivo %1.</source>
        <translation>Chúng tôi quản lý việc gán nhãn bằng Crivo %1.</translation>
    </message>
    <message>
        <source>One annotator labelled %1 of %2 posts for %3.</source>
        <translation>Một người đã gán nhãn %1 trong %2 bài theo %3.</translation>
    </message>
    <message>
        <source>A team of %1 annotators labelled %2 of %3 posts for %4.</source>
        <translation>Một nhóm %1 người đã gán nhãn %2 trong %3 bài theo %4.</translation>
    </message>
    <message>
        <source>Two annotators read %1 of these posts.</source>
        <translation>Hai người gán nhãn đã đọc %1 bài trong số này.</translation>
    </message>
    <message>
        <source>Up to %1 annotators read a post, and at least two read %2 of them.</source>
        <translation>Mỗi bài có tối đa %1 người đọc, và %2 bài có ít nhất hai người đọc.</translation>
    </message>
    <message>
        <source>Of the annotators, %1 passed a practice test with a pass mark of %2.</source>
        <translation>Trong số người gán nhãn, %1 người đã đạt bài luyện tập với mức đạt %2.</translation>
    </message>
    <message>
        <source>The guidelines were revised during the annotation.</source>
        <translation>Hướng dẫn đã được sửa đổi trong quá trình gán nhãn.</translation>
    </message>
    <message>
        <source>We drew %1 of the labelled posts at random, from the corpus or from a part of it.</source>
        <translation>Chúng tôi rút ngẫu nhiên %1 bài trong số đã gán nhãn, từ ngữ liệu hoặc một phần của nó.</translation>
    </message>
    <message>
        <source>We drew %1 of the labelled posts at random.</source>
        <translation>Chúng tôi rút ngẫu nhiên %1 bài trong số đã gán nhãn.</translation>
    </message>
    <message>
        <source>A model picked %1 of the labelled posts, by active learning (%2).</source>
        <translation>Mô hình đã chọn %1 bài trong số đã gán nhãn, bằng học chủ động (%2).</translation>
    </message>
    <message>
        <source>We sampled %1 of the labelled posts by group, author or thread, or from a part of the corpus.</source>
        <translation>Chúng tôi lấy mẫu %1 bài trong số đã gán nhãn theo nhóm, tác giả hay luồng, hoặc từ một phần ngữ liệu.</translation>
    </message>
    <message>
        <source>A lead chose %1 of the labelled posts.</source>
        <translation>Trưởng nhóm đã chọn %1 bài trong số đã gán nhãn.</translation>
    </message>
    <message>
        <source>Annotators chose %1 of the labelled posts themselves.</source>
        <translation>Người gán nhãn tự chọn %1 bài trong số đã gán nhãn.</translation>
    </message>
    <message>
        <source>For %1 of the posts, the labels were imported, and Crivo has no record of how the posts were chosen.</source>
        <translation>Với %1 bài, nhãn được nhập vào, và Crivo không có thông tin về cách chọn các bài đó.</translation>
    </message>
    <message>
        <source>Of all answers, %1 were given after seeing a model&apos;s suggestion or another answer.</source>
        <translation>Trong mọi câu trả lời, %1 được đưa ra sau khi đã thấy gợi ý của mô hình hoặc câu trả lời khác.</translation>
    </message>
    <message>
        <source>Of all answers, %1 were not blind: the annotator may have seen a suggestion, a score or another answer.</source>
        <translation>Trong mọi câu trả lời, %1 không độc lập: người gán nhãn có thể đã thấy gợi ý, điểm hoặc câu trả lời khác.</translation>
    </message>
    <message>
        <source>A logistic regression on words and their character n-grams suggested spans.</source>
        <translation>Một hồi quy logistic dựa trên các từ và n-gram ký tự của chúng đã gợi ý các đoạn.</translation>
    </message>
    <message>
        <source>A logistic regression on words and their character n-grams suggested spans, in the end together with a fine-tuned token classifier.</source>
        <translation>Một hồi quy logistic dựa trên các từ và n-gram ký tự của chúng đã gợi ý các đoạn, về sau cùng với một bộ phân loại token được tinh chỉnh.</translation>
    </message>
    <message>
        <source>Its final version also used embeddings from %1.</source>
        <translation>Phiên bản cuối của nó còn dùng véc-tơ nhúng từ %1.</translation>
    </message>
    <message>
        <source>Its final version also used embeddings from %1, with a trained adapter.</source>
        <translation>Phiên bản cuối của nó còn dùng véc-tơ nhúng từ %1, với một adapter đã huấn luyện.</translation>
    </message>
    <message>
        <source>An ensemble that was trained on the same labels added its votes.</source>
        <translation>Một tổ hợp được huấn luyện trên cùng các nhãn đã góp thêm phiếu.</translation>
    </message>
    <message>
        <source>MASI distance; %1</source>
        <translation>khoảng cách MASI; %1</translation>
    </message>
    <message>
        <source>ordinal</source>
        <translation>thứ bậc</translation>
    </message>
    <message>
        <source>interval</source>
        <translation>khoảng</translation>
    </message>
    <message>
        <source>unitising, over characters; %1</source>
        <translation>phân đoạn, theo ký tự; %1</translation>
    </message>
    <message>
        <source>nominal</source>
        <translation>định danh</translation>
    </message>
    <message>
        <source>%1 [%2, %3] for “%4” (n = %5; %6)</source>
        <translation>%1 [%2, %3] cho “%4” (n = %5; %6)</translation>
    </message>
    <message>
        <source>Agreement between annotators could not be measured.</source>
        <translation>Không đo được độ đồng thuận giữa những người gán nhãn.</translation>
    </message>
    <message>
        <source>We measured agreement with Krippendorff&apos;s alpha (%1) on the n posts with independent answers, before adjudication, with 95% intervals from a Bayesian bootstrap (%2).</source>
        <translation>Chúng tôi đo độ đồng thuận bằng alpha Krippendorff (%1) trên n bài có câu trả lời độc lập, trước khi phân xử, với khoảng 95% từ bootstrap Bayes (%2).</translation>
    </message>
    <message>
        <source>Alpha was %1.</source>
        <translation>Alpha là %1.</translation>
    </message>
    <message>
        <source>Where answers differed, a majority vote decided.</source>
        <translation>Khi các câu trả lời khác nhau, đa số quyết định.</translation>
    </message>
    <message>
        <source>Where answers differed, one vote was enough for a target label, for a label of a multiple choice, or for a span.</source>
        <translation>Khi các câu trả lời khác nhau, một phiếu là đủ cho nhãn cần tìm, cho nhãn của câu hỏi chọn nhiều, hoặc cho một đoạn.</translation>
    </message>
    <message>
        <source>Where answers differed, we weighed them by each annotator&apos;s error rates (%1).</source>
        <translation>Khi các câu trả lời khác nhau, chúng tôi tính trọng số theo tỷ lệ lỗi của từng người gán nhãn (%1).</translation>
    </message>
    <message>
        <source>On scales we took the median.</source>
        <translation>Với thang đo, chúng tôi lấy trung vị.</translation>
    </message>
    <message>
        <source>A lead adjudicated %1 of the posts.</source>
        <translation>Trưởng nhóm đã phân xử %1 bài.</translation>
    </message>
    <message>
        <source>%1 for “%2”</source>
        <translation>%1 ở “%2”</translation>
    </message>
    <message>
        <source>Ties leave some posts without a gold answer: %1.</source>
        <translation>Do hòa phiếu, một số bài không có nhãn chuẩn: %1.</translation>
    </message>
    <message>
        <source>Of all posts, %1 have “%2” for “%3”.</source>
        <translation>Trong mọi bài, %1 có “%2” ở “%3”.</translation>
    </message>
    <message>
        <source>From a random sample of %1 posts, with the other labelled posts as a census, we estimate that %2 of all posts have “%3” for “%4” (95% interval: %5 to %6, after %7; %8).</source>
        <translation>Từ mẫu ngẫu nhiên %1 bài, với các bài đã gán nhãn khác được đếm toàn bộ, chúng tôi ước lượng %2 tổng số bài có “%3” ở “%4” (khoảng 95%: %5 đến %6, theo %7; %8).</translation>
    </message>
    <message>
        <source>A linear classifier labelled another %1 posts for “%2”. These machine labels are marked as such, and no figure above counts them.</source>
        <translation>Một bộ phân loại tuyến tính đã gán nhãn thêm %1 bài theo “%2”. Các nhãn máy này được đánh dấu rõ, và không số liệu nào ở trên tính đến chúng.</translation>
    </message>
    <message>
        <source>The encoder %1 (fingerprint %2).</source>
        <translation>Bộ mã hóa %1 (dấu vân tay %2).</translation>
    </message>
    <message>
        <source>It has Crivo&apos;s adapter for abusive language (%1).</source>
        <translation>Nó có adapter của Crivo cho ngôn ngữ lăng mạ (%1).</translation>
    </message>
    <message>
        <source>It has an adapter that was tuned in this project (%1).</source>
        <translation>Nó có một adapter được tinh chỉnh trong dự án này (%1).</translation>
    </message>
    <message>
        <source>An ensemble of %1, trained on %2.</source>
        <translation>Một tổ hợp gồm %1, huấn luyện ngày %2.</translation>
    </message>
    <message>
        <source>Its encoder was %1.</source>
        <translation>Bộ mã hóa của nó là %1.</translation>
    </message>
    <message>
        <source>Votes for the filter</source>
        <translation>Phiếu cho bộ lọc</translation>
    </message>
    <message>
        <source>Votes for the filter, earlier</source>
        <translation>Phiếu cho bộ lọc, trước đây</translation>
    </message>
    <message>
        <source>The filter, which picks posts and suggests answers</source>
        <translation>Bộ lọc, dùng để chọn bài và gợi ý câu trả lời</translation>
    </message>
    <message>
        <source>Embeddings for the filter</source>
        <translation>Véc-tơ nhúng cho bộ lọc</translation>
    </message>
    <message>
        <source>Suggested spans</source>
        <translation>Đoạn được gợi ý</translation>
    </message>
    <message>
        <source>A logistic tagger on each word, its character n-grams and its neighbours.</source>
        <translation>Bộ gán thẻ logistic dựa trên từng từ, các n-gram ký tự của nó và các từ lân cận.</translation>
    </message>
    <message>
        <source>A logistic tagger on each word, its character n-grams and its neighbours, blended with a token classifier that was fine-tuned on the encoder.</source>
        <translation>Bộ gán thẻ logistic dựa trên từng từ, các n-gram ký tự của nó và các từ lân cận, kết hợp với bộ phân loại token được tinh chỉnh trên bộ mã hóa.</translation>
    </message>
    <message>
        <source>Extra examples, used only where they helped the filter</source>
        <translation>Ví dụ bổ sung, chỉ dùng khi giúp ích cho bộ lọc</translation>
    </message>
    <message>
        <source>The corpus “%1” (posts: %2).</source>
        <translation>Ngữ liệu “%1” (số bài: %2).</translation>
    </message>
    <message>
        <source>The model was Crivo&apos;s method “%1”, calibrated, and retrained as labels came in.</source>
        <translation>Mô hình là phương pháp “%1” của Crivo, được hiệu chỉnh và huấn luyện lại khi có nhãn mới.</translation>
    </message>
    <message>
        <source>The model was a calibrated linear support vector machine on word and character n-grams, retrained as labels came in.</source>
        <translation>Mô hình là máy véc-tơ hỗ trợ tuyến tính đã hiệu chỉnh, trên n-gram từ và ký tự, được huấn luyện lại khi có nhãn mới.</translation>
    </message>
    <message>
        <source>Used for</source>
        <translation>Dùng cho</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Mô hình</translation>
    </message>
    <message>
        <source>Machine labels for “%1”</source>
        <translation>Nhãn máy cho “%1”</translation>
    </message>
    <message>
        <source>A calibrated linear support vector machine on word and character n-grams, with the votes of any ensemble that was in use. It was frozen before its audit was drawn.</source>
        <translation>Máy véc-tơ hỗ trợ tuyến tính đã hiệu chỉnh, trên n-gram từ và ký tự, cùng phiếu của tổ hợp đang dùng nếu có. Nó được cố định trước khi rút mẫu thẩm định.</translation>
    </message>
    <message>
        <source>A language model&apos;s labels, which are not part of gold</source>
        <translation>Nhãn của mô hình ngôn ngữ, không thuộc nhãn chuẩn</translation>
    </message>
    <message>
        <source>%1 (posts: %2)</source>
        <translation>%1 (số bài: %2)</translation>
    </message>
    <message>
        <source>No model of Crivo&apos;s picked a labelled post, suggested an answer that was given, or gave a label.</source>
        <translation>Không mô hình nào của Crivo đã chọn bài được gán nhãn, gợi ý câu trả lời đã đưa ra, hay gán nhãn.</translation>
    </message>
    <message>
        <source>Posts that a model picked: %L1. Times that someone saw a suggestion before answering: %L2. The filter and the encoder are listed as they are set now.</source>
        <translation>Số bài do mô hình chọn: %L1. Số lần có người thấy gợi ý trước khi trả lời: %L2. Bộ lọc và bộ mã hóa được ghi theo cài đặt hiện tại.</translation>
    </message>
    <message>
        <source>The answer to “%1” is longer than %L2 characters, which is the limit. Shorten it.</source>
        <translation>Câu trả lời cho “%1” vượt giới hạn %L2 ký tự. Hãy rút ngắn.</translation>
    </message>
    <message>
        <source>“%1” takes spans, but the file has labels for whole posts. Choose another dimension for them.</source>
        <translation>“%1” nhận các đoạn, nhưng tệp có nhãn cho cả bài. Hãy chọn tiêu chí khác cho chúng.</translation>
    </message>
    <message>
        <source>spans whose label stands for no answer</source>
        <translation>đoạn có nhãn không ứng với câu trả lời nào</translation>
    </message>
    <message>
        <source>The id “%1” already belongs to a post with another text. Choose another column of ids or, if this file is from another source, give its ids a prefix.</source>
        <translation>Id “%1” đã thuộc về một bài có văn bản khác. Hãy chọn cột id khác, hoặc thêm tiền tố cho id nếu tệp này từ nguồn khác.</translation>
    </message>
    <message>
        <source>Import posts</source>
        <translation>Nhập bài</translation>
    </message>
    <message>
        <source>The project has no posts yet.</source>
        <translation>Dự án chưa có bài nào.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Nhập…</translation>
    </message>
    <message>
        <source>Write the codebook</source>
        <translation>Viết sổ tay</translation>
    </message>
    <message>
        <source>The codebook tells annotators what each label means, with examples. People agree only if it is clear.</source>
        <translation>Sổ tay cho người gán nhãn biết ý nghĩa từng nhãn, kèm ví dụ. Sổ tay có rõ thì mọi người mới đồng thuận.</translation>
    </message>
    <message>
        <source>Edit the codebook</source>
        <translation>Sửa sổ tay</translation>
    </message>
    <message>
        <source>Keep it as it is</source>
        <translation>Giữ nguyên</translation>
    </message>
    <message>
        <source>Add your annotators</source>
        <translation>Thêm người gán nhãn</translation>
    </message>
    <message>
        <source>It takes two people to measure agreement. They can label on this computer, in a copy of their own, or in a browser.</source>
        <translation>Cần hai người mới đo được độ đồng thuận. Họ có thể gán nhãn trên máy này, trong bản sao riêng, hoặc trong trình duyệt.</translation>
    </message>
    <message>
        <source>Go to Team</source>
        <translation>Đến trang Nhóm</translation>
    </message>
    <message>
        <source>I work alone</source>
        <translation>Tôi làm một mình</translation>
    </message>
    <message>
        <source>Look at the practice results</source>
        <translation>Xem kết quả luyện tập</translation>
    </message>
    <message>
        <source>These people have not passed the practice, and cannot work until you decide: %1.</source>
        <translation>Những người này chưa đạt phần luyện tập và chưa thể làm việc cho đến khi bạn quyết định: %1.</translation>
    </message>
    <message>
        <source>See the results</source>
        <translation>Xem kết quả</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Để sau</translation>
    </message>
    <message>
        <source>Label your part of phase %1</source>
        <translation>Gán nhãn phần của bạn trong đợt %1</translation>
    </message>
    <message>
        <source>You have done %L1 of your %L2 posts.</source>
        <translation>Bạn đã làm %L1 trong %L2 bài của mình.</translation>
    </message>
    <message>
        <source>Go to Label</source>
        <translation>Đến trang Gán nhãn</translation>
    </message>
    <message>
        <source>Leave my part to the others</source>
        <translation>Để phần của tôi cho người khác</translation>
    </message>
    <message>
        <source>Let the team finish phase %1</source>
        <translation>Chờ nhóm làm xong đợt %1</translation>
    </message>
    <message>
        <source>They have done %L1 of %L2 posts. If someone has dropped out, give their posts to the others, or close the phase.</source>
        <translation>Nhóm đã làm %L1 trong %L2 bài. Nếu có người bỏ dở, hãy giao bài của họ cho người khác, hoặc đóng đợt.</translation>
    </message>
    <message>
        <source>Go to Phases</source>
        <translation>Đến trang Các đợt</translation>
    </message>
    <message>
        <source>Revise the codebook</source>
        <translation>Chỉnh lại sổ tay</translation>
    </message>
    <message>
        <source>See the confused labels</source>
        <translation>Xem các nhãn bị nhầm</translation>
    </message>
    <message>
        <source>Rule on ties</source>
        <translation>Phân xử bài hòa phiếu</translation>
    </message>
    <message>
        <source>Rule on unclear posts</source>
        <translation>Phân xử bài không rõ</translation>
    </message>
    <message>
        <source>A post has no gold label while its votes are tied, or while nobody could answer it. Ties: %L1. Marked as unclear: %L2.</source>
        <translation>Bài chưa có nhãn chuẩn khi còn hòa phiếu, hoặc khi chưa ai trả lời được. Hòa phiếu: %L1. Đánh dấu không rõ: %L2.</translation>
    </message>
    <message>
        <source>Go to Review</source>
        <translation>Đến trang Rà soát</translation>
    </message>
    <message>
        <source>Leave them open</source>
        <translation>Để ngỏ</translation>
    </message>
    <message>
        <source>Answer the annotators&apos; notes</source>
        <translation>Hồi đáp ghi chú của người gán nhãn</translation>
    </message>
    <message>
        <source>If one person has a question, others often have it too. Notes with no reply: %L1.</source>
        <translation>Khi một người có thắc mắc, người khác cũng thường có. Ghi chú chưa hồi đáp: %L1.</translation>
    </message>
    <message>
        <source>Read the notes</source>
        <translation>Đọc ghi chú</translation>
    </message>
    <message>
        <source>Run a pilot</source>
        <translation>Chạy đợt thử</translation>
    </message>
    <message>
        <source>Several people label the same few random posts. That shows where the codebook is unclear, before it costs many labels.</source>
        <translation>Vài người cùng gán nhãn một ít bài ngẫu nhiên. Nhờ đó thấy được chỗ sổ tay chưa rõ, trước khi tốn nhiều nhãn.</translation>
    </message>
    <message>
        <source>Plan the pilot…</source>
        <translation>Lập đợt thử…</translation>
    </message>
    <message>
        <source>Skip the pilot</source>
        <translation>Bỏ qua đợt thử</translation>
    </message>
    <message>
        <source>Run another pilot</source>
        <translation>Chạy đợt thử nữa</translation>
    </message>
    <message>
        <source>Agreement in the last pilot was %L1, and conclusions need at least %L2. New posts will show whether people agree better now.</source>
        <translation>Độ đồng thuận ở đợt thử gần nhất là %L1, mà muốn kết luận cần ít nhất %L2. Các bài mới sẽ cho thấy mọi người đã đồng thuận hơn chưa.</translation>
    </message>
    <message>
        <source>Get the encoder</source>
        <translation>Tải bộ mã hóa</translation>
    </message>
    <message>
        <source>An encoder is a pretrained model that knows what words mean. With it, the suggestions need fewer labels. It is one download, and no post leaves this machine.</source>
        <translation>Bộ mã hóa là mô hình huấn luyện sẵn, hiểu nghĩa của từ. Có nó, gợi ý cần ít nhãn hơn. Chỉ tải một lần, và không bài nào rời khỏi máy này.</translation>
    </message>
    <message>
        <source>Download…</source>
        <translation>Tải về…</translation>
    </message>
    <message>
        <source>Go without</source>
        <translation>Không cần</translation>
    </message>
    <message>
        <source>Draw a random audit</source>
        <translation>Rút mẫu thẩm định ngẫu nhiên</translation>
    </message>
    <message>
        <source>An audit is a random sample of posts that people label with no suggestions.</source>
        <translation>Mẫu thẩm định là mẫu bài ngẫu nhiên mà mọi người gán nhãn không có gợi ý.</translation>
    </message>
    <message>
        <source>Plan the audit…</source>
        <translation>Lập đợt thẩm định…</translation>
    </message>
    <message>
        <source>Skip the audit</source>
        <translation>Bỏ qua thẩm định</translation>
    </message>
    <message>
        <source>So far there are too few such posts to tell whether the model is still improving.</source>
        <translation>Hiện còn quá ít bài như vậy để biết mô hình có còn tiến bộ không.</translation>
    </message>
    <message>
        <source>The model needs labels to learn from before it can pick posts and suggest answers.</source>
        <translation>Mô hình cần nhãn để học trước khi có thể chọn bài và gợi ý câu trả lời.</translation>
    </message>
    <message>
        <source>The model can now pick the posts that are most worth labelling.</source>
        <translation>Giờ mô hình đã có thể chọn những bài đáng gán nhãn nhất.</translation>
    </message>
    <message>
        <source>Posts left: %L1.</source>
        <translation>Số bài còn lại: %L1.</translation>
    </message>
    <message>
        <source>There are enough labels</source>
        <translation>Đã đủ nhãn</translation>
    </message>
    <message>
        <source>Label posts</source>
        <translation>Gán nhãn bài</translation>
    </message>
    <message>
        <source>Plan phase %1</source>
        <translation>Lập đợt %1</translation>
    </message>
    <message>
        <source>A phase is a batch of posts that is shared out among the team.</source>
        <translation>Mỗi đợt là một lô bài được chia cho cả nhóm.</translation>
    </message>
    <message>
        <source>Plan the phase…</source>
        <translation>Lập đợt…</translation>
    </message>
    <message>
        <source>It shows how common each label is in all the posts, and how far to trust the model.</source>
        <translation>Nó cho biết mỗi nhãn phổ biến ra sao trong mọi bài, và mô hình đáng tin đến đâu.</translation>
    </message>
    <message>
        <source>Stop labelling</source>
        <translation>Dừng gán nhãn</translation>
    </message>
    <message>
        <source>More labels no longer improve the model.</source>
        <translation>Thêm nhãn không còn làm mô hình tốt hơn.</translation>
    </message>
    <message>
        <source>The audit is done. The model can label the remaining posts wherever the audit proves it accurate enough. Posts left: %L1.</source>
        <translation>Đã thẩm định xong. Mô hình có thể gán nhãn các bài còn lại ở những chỗ mẫu thẩm định chứng minh nó đủ chính xác. Số bài còn lại: %L1.</translation>
    </message>
    <message>
        <source>Label the rest by machine</source>
        <translation>Để máy gán nhãn phần còn lại</translation>
    </message>
    <message>
        <source>Go without machine labels</source>
        <translation>Không dùng nhãn máy</translation>
    </message>
    <message>
        <source>Fill in the data statement</source>
        <translation>Điền bản kê khai dữ liệu</translation>
    </message>
    <message>
        <source>Reviewers ask where the posts came from, who labelled them, and on what terms. Your answers go into the report and the dataset&apos;s card.</source>
        <translation>Người phản biện sẽ hỏi các bài từ đâu ra, ai gán nhãn và theo điều kiện nào. Câu trả lời của bạn được đưa vào báo cáo và thẻ mô tả bộ dữ liệu.</translation>
    </message>
    <message>
        <source>Open the form</source>
        <translation>Mở biểu mẫu</translation>
    </message>
    <message>
        <source>Export the gold labels</source>
        <translation>Xuất nhãn chuẩn</translation>
    </message>
    <message>
        <source>Gold is the final answer for each post. The labels as they are now have not been exported from this computer.</source>
        <translation>Nhãn chuẩn là câu trả lời cuối cùng cho mỗi bài. Các nhãn ở trạng thái hiện tại chưa được xuất từ máy này.</translation>
    </message>
    <message>
        <source>Go to Export</source>
        <translation>Đến trang Xuất</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Lưu báo cáo</translation>
    </message>
    <message>
        <source>It has the figures that a paper needs, and a methods paragraph with references.</source>
        <translation>Báo cáo có các số liệu mà bài báo cần, và phần phương pháp kèm tài liệu tham khảo.</translation>
    </message>
    <message>
        <source>Open the report</source>
        <translation>Mở báo cáo</translation>
    </message>
    <message>
        <source>The campaign is finished</source>
        <translation>Chiến dịch đã hoàn tất</translation>
    </message>
    <message>
        <source>The gold labels are exported. To go on, import more posts or plan another phase.</source>
        <translation>Nhãn chuẩn đã được xuất. Để làm tiếp, hãy nhập thêm bài hoặc lập đợt khác.</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>Chuẩn bị</translation>
    </message>
    <message>
        <source>Pilot</source>
        <translation>Đợt thử</translation>
    </message>
    <message>
        <source>Label in phases</source>
        <translation>Gán nhãn theo đợt</translation>
    </message>
    <message>
        <source>Final audit</source>
        <translation>Thẩm định cuối</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Công bố</translation>
    </message>
    <message>
        <source>Macro-F1 on %L1 random posts that it did not train on.</source>
        <translation>Macro-F1 trên %L1 bài ngẫu nhiên không dùng để huấn luyện.</translation>
    </message>
    <message>
        <source>Macro-F1 on the labelled posts only, since too few are both random and blind.</source>
        <translation>Macro-F1 chỉ trên các bài đã gán nhãn, vì quá ít bài vừa ngẫu nhiên vừa mù.</translation>
    </message>
    <message>
        <source>1 reader</source>
        <translation>1 người đọc</translation>
    </message>
    <message>
        <source>%1 readers + 1 on ties</source>
        <translation>%1 người đọc + 1 khi hòa phiếu</translation>
    </message>
    <message>
        <source>%1 readers</source>
        <translation>%1 người đọc</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 phút</translation>
    </message>
    <message>
        <source>%L1 h</source>
        <translation>%L1 giờ</translation>
    </message>
    <message>
        <source>A post of the overlap needs at least two readers.</source>
        <translation>Bài thuộc phần gán chung cần ít nhất hai người đọc.</translation>
    </message>
    <message>
        <source>Mixing groups and adding a reader need posts with several readers. Raise the overlap.</source>
        <translation>Trộn tổ và thêm người đọc cần các bài có nhiều người đọc. Hãy tăng phần gán chung.</translation>
    </message>
    <message>
        <source>%1 readers for a post need at least %1 annotators. Add some, or choose fewer readers.</source>
        <translation>%1 người đọc mỗi bài cần ít nhất %1 người gán nhãn. Hãy thêm người, hoặc chọn ít người đọc hơn.</translation>
    </message>
    <message>
        <source>Everyone reads these posts already, so nobody is left to be one more reader. Add an annotator, or choose fewer readers.</source>
        <translation>Mọi người đều đã đọc các bài này, nên không còn ai để đọc thêm. Hãy thêm người gán nhãn, hoặc chọn ít người đọc hơn.</translation>
    </message>
    <message>
        <source>None of the annotators is in the group “%1”.</source>
        <translation>Không người gán nhãn nào thuộc tổ “%1”.</translation>
    </message>
    <message>
        <source>This works only on labels for whole posts, which “%1” does not have. Choose another dimension, such as “%2”.</source>
        <translation>Chức năng này chỉ dùng với nhãn cho cả bài, mà “%1” không có. Hãy chọn tiêu chí khác, như “%2”.</translation>
    </message>
    <message>
        <source>This works only on labels for whole posts, and the scheme asks only for spans or free text. Add a dimension with a choice of labels.</source>
        <translation>Chức năng này chỉ dùng với nhãn cho cả bài, mà lược đồ chỉ yêu cầu đoạn hoặc văn bản tự do. Hãy thêm một tiêu chí chọn nhãn.</translation>
    </message>
    <message>
        <source>(no answer)</source>
        <translation>(không có câu trả lời)</translation>
    </message>
    <message>
        <source>Nobody gets a practice post twice, so these rules need %L1 posts. The set has %L2.</source>
        <translation>Không ai nhận một bài luyện tập hai lần, nên các quy tắc này cần %L1 bài. Bộ hiện có %L2.</translation>
    </message>
    <message>
        <source>A practice post needs an answer to “%1”.</source>
        <translation>Bài luyện tập cần có câu trả lời cho “%1”.</translation>
    </message>
    <message>
        <source>A deep tagger for “%1” needs an encoder. Choose one.</source>
        <translation>Bộ gán thẻ sâu cho “%1” cần một bộ mã hóa. Hãy chọn một bộ.</translation>
    </message>
    <message>
        <source>A deep tagger for “%1” needs %2 posts with spans. Mark more.</source>
        <translation>Bộ gán thẻ sâu cho “%1” cần %2 bài có đoạn đánh dấu. Hãy đánh dấu thêm.</translation>
    </message>
    <message>
        <source>There are too few labels for the ensemble so far.</source>
        <translation>Hiện còn quá ít nhãn cho tổ hợp.</translation>
    </message>
    <message>
        <source>The posts marked for “%1” are nearly all copies of one text. Mark more.</source>
        <translation>Các bài được đánh dấu cho “%1” gần như đều là bản sao của một văn bản. Hãy đánh dấu thêm.</translation>
    </message>
    <message>
        <source>There is nothing to train: no model predicts free text. Add a dimension with labels or spans.</source>
        <translation>Không có gì để huấn luyện: không mô hình nào dự đoán văn bản tự do. Hãy thêm tiêu chí có nhãn hoặc đoạn.</translation>
    </message>
    <message>
        <source>No post with a known answer is new to %1. Add posts to the practice set, or rule on some, and try again.</source>
        <translation>Không còn bài có đáp án nào mới đối với %1. Hãy thêm bài vào bộ luyện tập hoặc phân xử một số bài rồi thử lại.</translation>
    </message>
</context>
<context>
    <name>NotesPage</name>
    <message>
        <source>Notes</source>
        <translation>Ghi chú</translation>
    </message>
    <message>
        <source>No notes yet</source>
        <translation>Chưa có ghi chú</translation>
    </message>
    <message>
        <source>Annotators can write a note on any post. You can reply to them here.</source>
        <translation>Người gán nhãn có thể viết ghi chú ở bất kỳ bài nào. Bạn có thể hồi đáp tại đây.</translation>
    </message>
    <message>
        <source>Your reply</source>
        <translation>Hồi đáp của bạn</translation>
    </message>
    <message>
        <source>Your reply. They see it on the post, once nobody has to answer that post blind.</source>
        <translation>Hồi đáp của bạn. Họ sẽ thấy trên bài, khi không còn ai phải trả lời độc lập bài đó.</translation>
    </message>
    <message>
        <source>Leave the notes</source>
        <translation>Rời trang ghi chú</translation>
    </message>
    <message>
        <source>You have written a reply and not sent it.</source>
        <translation>Bạn đã viết hồi đáp nhưng chưa gửi.</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>Bỏ đi</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>đã đóng</translation>
    </message>
    <message>
        <source>answered</source>
        <translation>đã hồi đáp</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>đang chờ</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Ghi chú</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Từ</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Hồi đáp</translation>
    </message>
    <message>
        <source>Waiting for a reply: %L1</source>
        <translation>Đang chờ hồi đáp: %L1</translation>
    </message>
    <message>
        <source>%1 answered: %2</source>
        <translation>%1 đã trả lời: %2</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>Chưa lưu.</translation>
    </message>
    <message>
        <source>No reply needed</source>
        <translation>Không cần hồi đáp</translation>
    </message>
    <message>
        <source>Send the reply</source>
        <translation>Gửi hồi đáp</translation>
    </message>
</context>
<context>
    <name>OverviewPage</name>
    <message>
        <source>Overview</source>
        <translation>Tổng quan</translation>
    </message>
    <message>
        <source>Bring back skipped steps</source>
        <translation>Lấy lại các bước đã bỏ qua</translation>
    </message>
    <message>
        <source>Rename the project…</source>
        <translation>Đổi tên dự án…</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Con người</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Các đợt</translation>
    </message>
    <message>
        <source>%L1 of %L2 posts labelled</source>
        <translation>Đã gán nhãn %L1 trên %L2 bài</translation>
    </message>
    <message>
        <source>Alpha for “%1”.</source>
        <translation>Alpha cho “%1”.</translation>
    </message>
    <message>
        <source>need a ruling</source>
        <translation>cần phân xử</translation>
    </message>
    <message>
        <source>Ties: %L1
Marked as unclear: %L2
Someone was outvoted: %L3</source>
        <translation>Hòa phiếu: %L1
Đánh dấu không rõ: %L2
Có ý kiến thiểu số: %L3</translation>
    </message>
    <message>
        <source>The share of all posts that have “%1” for “%2”.</source>
        <translation>Tỷ lệ bài có “%1” ở “%2” trong tất cả các bài.</translation>
    </message>
    <message>
        <source>How common a label is can be estimated once a random sample is labelled.</source>
        <translation>Có thể ước lượng độ phổ biến của nhãn khi một mẫu ngẫu nhiên đã được gán nhãn.</translation>
    </message>
    <message>
        <source>The models are being trained. Get the encoder when that has finished.</source>
        <translation>Các mô hình đang được huấn luyện. Hãy tải bộ mã hóa sau khi xong.</translation>
    </message>
    <message>
        <source>Rename the project</source>
        <translation>Đổi tên dự án</translation>
    </message>
    <message>
        <source>Everyone in the team will see this name.</source>
        <translation>Mọi người trong nhóm sẽ thấy tên này.</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Đồng thuận</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Mô hình</translation>
    </message>
    <message>
        <source>Prevalence</source>
        <translation>Độ phổ biến</translation>
    </message>
    <message>
        <source>Disputes</source>
        <translation>Tranh luận</translation>
    </message>
</context>
<context>
    <name>PhasesPage</name>
    <message>
        <source>Phases</source>
        <translation>Các đợt</translation>
    </message>
    <message>
        <source>Plan a phase…</source>
        <translation>Lập đợt…</translation>
    </message>
    <message>
        <source>Plan the first phase…</source>
        <translation>Lập đợt đầu tiên…</translation>
    </message>
    <message>
        <source>Work in phases</source>
        <translation>Làm việc theo đợt</translation>
    </message>
    <message>
        <source>Proposed next: %1 (posts: %L2).</source>
        <translation>Đề xuất đợt tới: %1 (số bài: %L2).</translation>
    </message>
    <message>
        <source>Plan phase %1…</source>
        <translation>Lập đợt %1…</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Người gán nhãn</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Xong</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Gác lại</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>Reassign…</source>
        <translation>Giao lại…</translation>
    </message>
    <message>
        <source>Close the phase…</source>
        <translation>Đóng đợt…</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Đợt</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>Đã chốt</translation>
    </message>
    <message>
        <source>Start with a random phase. A fast model, the filter, learns from it and picks the posts of the next phase, so people spend their time on the posts that matter.</source>
        <translation>Hãy bắt đầu bằng một đợt ngẫu nhiên. Một mô hình nhanh, gọi là bộ lọc, học từ đó và chọn bài cho đợt sau, để mọi người dành thời gian cho những bài quan trọng.</translation>
    </message>
    <message>
        <source>A tied post has no gold until one more annotator reads it, or you rule on it.</source>
        <translation>Bài hòa phiếu chưa có nhãn chuẩn cho đến khi thêm một người đọc, hoặc bạn phân xử.</translation>
    </message>
    <message>
        <source>A tied post has no gold until you rule on it.</source>
        <translation>Bài hòa phiếu chưa có nhãn chuẩn cho đến khi bạn phân xử.</translation>
    </message>
    <message>
        <source>Wait for training to finish before planning the next phase.</source>
        <translation>Hãy chờ huấn luyện xong rồi mới lập đợt tiếp theo.</translation>
    </message>
    <message>
        <source>Rule on the ties</source>
        <translation>Phân xử các bài hòa phiếu</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Tỷ lệ</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>Ngẫu nhiên</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gấp</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>Đợt %1</translation>
    </message>
    <message>
        <source>Show its posts</source>
        <translation>Xem các bài</translation>
    </message>
    <message>
        <source>Yield</source>
        <translation>Hiệu quả</translation>
    </message>
    <message>
        <source>What each phase found, compared with the random samples (audits) from the same posts.</source>
        <translation>Những gì mỗi đợt tìm được, so với các mẫu ngẫu nhiên (thẩm định) từ cùng các bài.</translation>
    </message>
    <message>
        <source>MCC · F1 for the label to find. The diagonal is cross-validated. Much lower figures elsewhere mean that the phases differ.</source>
        <translation>MCC · F1 cho nhãn cần tìm. Đường chéo được kiểm chứng chéo. Số liệu thấp hơn hẳn ở chỗ khác nghĩa là các đợt khác nhau.</translation>
    </message>
    <message>
        <source>The phase&apos;s open posts are shared equally among these people.</source>
        <translation>Các bài còn lại của đợt được chia đều cho những người này.</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>Học trên</translation>
    </message>
    <message>
        <source>Tested on %1</source>
        <translation>Thử trên %1</translation>
    </message>
    <message>
        <source>Training on one phase, testing on another</source>
        <translation>Huấn luyện trên một đợt, kiểm thử trên đợt khác</translation>
    </message>
    <message>
        <source>Reassign</source>
        <translation>Giao lại</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Posts moved: %L1</source>
        <translation>Số bài đã chuyển: %L1</translation>
    </message>
    <message>
        <source>Close the phase</source>
        <translation>Đóng đợt</translation>
    </message>
    <message>
        <source>Its labels stay, and the posts that are still open go back to the pool.</source>
        <translation>Các nhãn của đợt được giữ lại, còn những bài chưa xong trở về kho bài.</translation>
    </message>
    <message>
        <source>Close it</source>
        <translation>Đóng đợt</translation>
    </message>
</context>
<context>
    <name>PoolPage</name>
    <message>
        <source>Pool</source>
        <translation>Kho bài</translation>
    </message>
    <message>
        <source>Show the copies</source>
        <translation>Xem bài trùng</translation>
    </message>
    <message>
        <source>Copies, group by group</source>
        <translation>Bài trùng, theo từng nhóm</translation>
    </message>
    <message>
        <source>Show the posts</source>
        <translation>Xem các bài</translation>
    </message>
    <message>
        <source>The pool</source>
        <translation>Kho bài</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Điều kiện</translation>
    </message>
    <message>
        <source>New phases draw from the posts that meet them all. The queue outside phases draws from every post.</source>
        <translation>Các đợt mới rút từ những bài thỏa mọi điều kiện. Hàng đợi ngoài các đợt rút từ tất cả bài.</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>Thêm điều kiện</translation>
    </message>
    <message>
        <source>has a term of</source>
        <translation>có từ khóa thuộc</translation>
    </message>
    <message>
        <source>has no term of</source>
        <translation>không có từ khóa thuộc</translation>
    </message>
    <message>
        <source>YYYY-MM-DD</source>
        <translation>YYYY-MM-DD</translation>
    </message>
    <message>
        <source>The first day</source>
        <translation>Ngày đầu</translation>
    </message>
    <message>
        <source>The last day</source>
        <translation>Ngày cuối</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Thêm</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Từ ngữ</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Cột</translation>
    </message>
    <message>
        <source>is</source>
        <translation>là</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Ngày</translation>
    </message>
    <message>
        <source>to</source>
        <translation>đến</translation>
    </message>
    <message>
        <source>No lexicon yet</source>
        <translation>Chưa có bộ từ khóa</translation>
    </message>
    <message>
        <source>There are none, so every post is in the pool.</source>
        <translation>Chưa có điều kiện nào nên mọi bài đều thuộc kho.</translation>
    </message>
    <message>
        <source>Remove this condition</source>
        <translation>Bỏ điều kiện này</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Đang đếm…</translation>
    </message>
    <message>
        <source>Whether posts have a term</source>
        <translation>Bài có từ khóa hay không</translation>
    </message>
    <message>
        <source>Lexicon</source>
        <translation>Bộ từ khóa</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Giá trị</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>Practice</source>
        <translation>Luyện tập</translation>
    </message>
    <message>
        <source>Add posts…</source>
        <translation>Thêm bài…</translation>
    </message>
    <message>
        <source>Teach the codebook with practice posts</source>
        <translation>Dạy sổ tay bằng các bài luyện tập</translation>
    </message>
    <message>
        <source>Pick some posts, and give each its right answer and an explanation. Annotators answer them before real work, and see your explanation after each one.</source>
        <translation>Hãy chọn vài bài, và cho mỗi bài đáp án cùng lời giải thích. Người gán nhãn trả lời chúng trước khi làm việc thật, và thấy lời giải thích của bạn sau mỗi bài.</translation>
    </message>
    <message>
        <source>Practice set</source>
        <translation>Bộ luyện tập</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Sửa…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Gỡ</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Không</translation>
    </message>
    <message>
        <source>The share of right answers to the main question</source>
        <translation>Tỷ lệ trả lời đúng câu hỏi chính</translation>
    </message>
    <message>
        <source>Pass mark</source>
        <translation>Mức đạt</translation>
    </message>
    <message>
        <source>Posts in one attempt</source>
        <translation>Số bài mỗi lần làm</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>Số lần làm</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>Người gán nhãn</translation>
    </message>
    <message>
        <source>Post</source>
        <translation>Bài đăng</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Trả lời</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Giải thích</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Làm sai</translation>
    </message>
    <message>
        <source>Posts: %L1</source>
        <translation>Số bài: %L1</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Người gán nhãn</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Trạng thái</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Đúng</translation>
    </message>
    <message>
        <source>Require a pass</source>
        <translation>Bắt buộc phải đạt</translation>
    </message>
    <message>
        <source>Let them start</source>
        <translation>Cho bắt đầu</translation>
    </message>
    <message>
        <source>Choosing posts</source>
        <translation>Đang chọn bài</translation>
    </message>
    <message>
        <source>Annotators must practise before real work</source>
        <translation>Người gán nhãn phải luyện tập trước khi làm thật</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
    <message>
        <source>Give another attempt</source>
        <translation>Cho làm thêm lần nữa</translation>
    </message>
</context>
<context>
    <name>PrevalencePage</name>
    <message>
        <source>Prevalence</source>
        <translation>Độ phổ biến</translation>
    </message>
    <message>
        <source>When to stop</source>
        <translation>Khi nào nên dừng</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>Tổng thể</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Theo %1</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Nhãn</translation>
    </message>
    <message>
        <source>In all posts</source>
        <translation>Trong mọi bài</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Khoảng 95%</translation>
    </message>
    <message>
        <source>Among labelled</source>
        <translation>Trong bài đã gán</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Đã gán</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 đến %2</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>How common each label is</source>
        <translation>Mức phổ biến của từng nhãn</translation>
    </message>
    <message>
        <source>Draw a random audit…</source>
        <translation>Rút mẫu thẩm định…</translation>
    </message>
    <message>
        <source>In the pool</source>
        <translation>Trong kho bài</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Tiêu chí</translation>
    </message>
    <message>
        <source>Break down by</source>
        <translation>Chia theo</translation>
    </message>
    <message>
        <source>Estimating…</source>
        <translation>Đang ước lượng…</translation>
    </message>
</context>
<context>
    <name>PromptDialog</name>
    <message>
        <source>The prompt for labelling</source>
        <translation>Câu lệnh để gán nhãn</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
    <message>
        <source>Your instructions</source>
        <translation>Chỉ dẫn của bạn</translation>
    </message>
    <message>
        <source>The guidelines and the form of the reply are always added.</source>
        <translation>Hướng dẫn và dạng câu trả lời luôn được thêm vào.</translation>
    </message>
    <message>
        <source>What the model reads before each post</source>
        <translation>Nội dung mô hình đọc trước mỗi bài</translation>
    </message>
    <message>
        <source>Restore the default</source>
        <translation>Khôi phục mặc định</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Send the post that a post replies to</source>
        <translation>Gửi cả bài được trả lời</translation>
    </message>
    <message>
        <source>Send the guidelines&apos; examples, with their rulings</source>
        <translation>Gửi các ví dụ trong hướng dẫn, kèm phán quyết</translation>
    </message>
</context>
<context>
    <name>QDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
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
        <translation>dd/MM/yyyy, HH:mm</translation>
    </message>
</context>
<context>
    <name>QuestionBar</name>
    <message>
        <source>Compare groups</source>
        <translation>So sánh nhóm</translation>
    </message>
    <message>
        <source>Trend over time</source>
        <translation>Xu hướng</translation>
    </message>
    <message>
        <source>Regression</source>
        <translation>Hồi quy</translation>
    </message>
    <message>
        <source>For these posts</source>
        <translation>Cho các bài này</translation>
    </message>
    <message>
        <source>For posts like these</source>
        <translation>Cho các bài tương tự</translation>
    </message>
    <message>
        <source>Cluster by author</source>
        <translation>Cụm theo tác giả</translation>
    </message>
    <message>
        <source>Cluster by thread</source>
        <translation>Cụm theo luồng</translation>
    </message>
    <message>
        <source>Logistic</source>
        <translation>Logistic</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Tuyến tính</translation>
    </message>
    <message>
        <source>By month</source>
        <translation>Theo tháng</translation>
    </message>
    <message>
        <source>By year</source>
        <translation>Theo năm</translation>
    </message>
    <message>
        <source>By day</source>
        <translation>Theo ngày</translation>
    </message>
    <message>
        <source>Day of the event</source>
        <translation>Ngày sự kiện</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: any label to find</source>
        <translation>%1: nhãn cần tìm bất kỳ</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>Chọn một cột</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Theo %1</translation>
    </message>
    <message>
        <source>Against the first group</source>
        <translation>So với nhóm đầu</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>So với %1</translation>
    </message>
    <message>
        <source>Choose columns</source>
        <translation>Chọn các cột</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>Theo %1</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Câu hỏi</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Nhãn</translation>
    </message>
    <message>
        <source>Clustering</source>
        <translation>Phân cụm</translation>
    </message>
    <message>
        <source>In the pool</source>
        <translation>Trong kho bài</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Cột</translation>
    </message>
    <message>
        <source>Group to compare with</source>
        <translation>Nhóm tham chiếu</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Kỳ</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>Trước và sau</translation>
    </message>
    <message>
        <source>Kind of regression</source>
        <translation>Loại hồi quy</translation>
    </message>
</context>
<context>
    <name>SafekeepingPage</name>
    <message>
        <source>Safekeeping</source>
        <translation>Bảo quản</translation>
    </message>
    <message>
        <source>Restore as a new project</source>
        <translation>Khôi phục thành dự án mới</translation>
    </message>
    <message>
        <source>Undo the import…</source>
        <translation>Hoàn tác lần nhập…</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Bản sao lưu</translation>
    </message>
    <message>
        <source>Imports</source>
        <translation>Các lần nhập</translation>
    </message>
    <message>
        <source>Back up now</source>
        <translation>Sao lưu ngay</translation>
    </message>
    <message>
        <source>Undoing one takes back the posts and labels that it added.</source>
        <translation>Hoàn tác một lần nhập sẽ gỡ các bài và nhãn mà lần đó đã thêm.</translation>
    </message>
    <message>
        <source>Import more…</source>
        <translation>Nhập thêm…</translation>
    </message>
    <message>
        <source>The post with the id</source>
        <translation>Bài có id</translation>
    </message>
    <message>
        <source>All posts by the author</source>
        <translation>Mọi bài của tác giả</translation>
    </message>
    <message>
        <source>Id or author</source>
        <translation>Id hoặc tác giả</translation>
    </message>
    <message>
        <source>For people who withdraw consent, and posts that a platform has removed. It reaches this project, its backups, and your team&apos;s copies when they next sync, but no file that you have exported.</source>
        <translation>Dành cho người rút lại sự đồng ý và những bài đã bị nền tảng gỡ. Việc xóa áp dụng cho dự án này, các bản sao lưu, và bản sao của nhóm ở lần đồng bộ tới, nhưng không áp dụng cho tệp bạn đã xuất.</translation>
    </message>
    <message>
        <source>erasing</source>
        <translation>đang xóa</translation>
    </message>
    <message>
        <source>Erase…</source>
        <translation>Xóa…</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Tạo lúc</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Cỡ tệp</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Tệp</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Nhập lúc</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Số bài</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Số nhãn</translation>
    </message>
    <message>
        <source>Backing up</source>
        <translation>Đang sao lưu</translation>
    </message>
    <message>
        <source>Made every 15 minutes while you work. Fewer of the older ones are kept.</source>
        <translation>Được tạo mỗi 15 phút khi bạn làm việc. Bản càng cũ càng được giữ ít hơn.</translation>
    </message>
    <message>
        <source>Erase permanently</source>
        <translation>Xóa vĩnh viễn</translation>
    </message>
    <message>
        <source>The project has no damage, and is backed up.</source>
        <translation>Dự án không bị hỏng và đã được sao lưu.</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>Đang khôi phục</translation>
    </message>
    <message>
        <source>Looking for later work</source>
        <translation>Đang tìm phần việc làm sau khi nhập</translation>
    </message>
    <message>
        <source>From %1, this takes back %2 and %3.</source>
        <translation>Thao tác này gỡ %2 và %3 đã nhập từ %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln post(s)</source>
        <translation>
            <numerusform>%Ln bài</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s)</source>
        <translation>
            <numerusform>%Ln nhãn</numerusform>
        </translation>
    </message>
    <message>
        <source>What another import also holds stays.</source>
        <translation>Những gì cũng có trong lần nhập khác sẽ được giữ lại.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln of those posts have been labelled or noted since. That work goes too, and is kept only in a backup that is made first.</source>
        <translation>
            <numerusform>Trong số đó, %Ln bài đã được gán nhãn hoặc ghi chú sau khi nhập. Phần việc đó cũng bị gỡ, và chỉ còn trong bản sao lưu được tạo ngay trước đó.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo the import?</source>
        <translation>Hoàn tác lần nhập?</translation>
    </message>
    <message>
        <source>Undo it</source>
        <translation>Hoàn tác</translation>
    </message>
    <message>
        <source>Undoing the import</source>
        <translation>Đang hoàn tác lần nhập</translation>
    </message>
    <message>
        <source>The import of %1 is undone.</source>
        <translation>Đã hoàn tác lần nhập %1.</translation>
    </message>
    <message>
        <source>Finding the posts</source>
        <translation>Đang tìm các bài</translation>
    </message>
    <message>
        <source>Posts to erase: %L1. Of those, labelled: %L2. Neither Undo nor a backup can bring them back.</source>
        <translation>Số bài sẽ xóa: %L1. Trong đó đã gán nhãn: %L2. Hoàn tác hay bản sao lưu đều không lấy lại được.</translation>
    </message>
    <message>
        <source>The text may still be here afterwards:</source>
        <translation>Sau đó văn bản có thể vẫn còn ở đây:</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Erase permanently?</source>
        <translation>Xóa vĩnh viễn?</translation>
    </message>
    <message>
        <source>Posts erased: %L1.</source>
        <translation>Số bài đã xóa vĩnh viễn: %L1.</translation>
    </message>
    <message>
        <source>Where the text may still be</source>
        <translation>Nơi văn bản có thể vẫn còn</translation>
    </message>
    <message>
        <source>Crivo cannot erase it from these places.</source>
        <translation>Crivo không thể xóa nó khỏi những nơi này.</translation>
    </message>
    <message>
        <source>What to erase</source>
        <translation>Nội dung cần xóa</translation>
    </message>
</context>
<context>
    <name>Scheme</name>
    <message>
        <source>Hate or not</source>
        <translation>Thù ghét hay không</translation>
    </message>
    <message>
        <source>One yes-or-no question, the quickest way to a first corpus.</source>
        <translation>Một câu hỏi có hoặc không, cách nhanh nhất để có ngữ liệu đầu tiên.</translation>
    </message>
    <message>
        <source>hate</source>
        <translation>thù ghét</translation>
    </message>
    <message>
        <source>Does this post attack people for who they are?</source>
        <translation>Bài này có công kích người khác vì danh tính của họ không?</translation>
    </message>
    <message>
        <source>no</source>
        <translation>không</translation>
    </message>
    <message>
        <source>Nobody is attacked for belonging to a group. Plain rudeness, criticism of ideas or conduct, and hate quoted in order to object to it all go here.</source>
        <translation>Không ai bị công kích vì thuộc về một nhóm. Lời thô lỗ thông thường, phê phán ý kiến hay hành vi, và lời thù ghét được trích lại để phản đối đều thuộc nhãn này.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>có</translation>
    </message>
    <message>
        <source>Demeans, threatens or would shut out people because of their origin, colour, faith, gender, sexuality, disability or the like, openly or by hints.</source>
        <translation>Hạ thấp, đe dọa hoặc muốn loại trừ người khác vì nguồn gốc, màu da, tín ngưỡng, giới, xu hướng tính dục, khuyết tật hay đặc điểm tương tự, dù công khai hay bóng gió.</translation>
    </message>
    <message>
        <source>Seven kinds of comment</source>
        <translation>Bảy loại bình luận</translation>
    </message>
    <message>
        <source>Six kinds of hate and a class for the rest, which Manzoor et al. (2022) used for transliterated Bengali comments.</source>
        <translation>Sáu loại thù ghét và một lớp cho phần còn lại, được Manzoor và cộng sự (2022) dùng cho bình luận tiếng Bengal chuyển tự.</translation>
    </message>
    <message>
        <source>category</source>
        <translation>loại</translation>
    </message>
    <message>
        <source>Is this comment hateful, and if so, which kind fits best?</source>
        <translation>Bình luận này có thù ghét không, và nếu có thì hợp với loại nào nhất?</translation>
    </message>
    <message>
        <source>not hate</source>
        <translation>không thù ghét</translation>
    </message>
    <message>
        <source>Shows no hostility to a person or a group.</source>
        <translation>Không tỏ ra thù địch với người hay nhóm nào.</translation>
    </message>
    <message>
        <source>appearance</source>
        <translation>ngoại hình</translation>
    </message>
    <message>
        <source>Mocks or shames somebody for their body, face or clothes.</source>
        <translation>Chế giễu hoặc bêu xấu ai đó vì cơ thể, khuôn mặt hay trang phục.</translation>
    </message>
    <message>
        <source>racial</source>
        <translation>chủng tộc</translation>
    </message>
    <message>
        <source>Attacks people for their race, ethnicity or a like group.</source>
        <translation>Công kích người khác vì chủng tộc, dân tộc hay nhóm tương tự.</translation>
    </message>
    <message>
        <source>sexual</source>
        <translation>tình dục</translation>
    </message>
    <message>
        <source>Harasses or degrades somebody sexually, or looks down on them for their sex.</source>
        <translation>Quấy rối hoặc hạ nhục ai đó về tình dục, hoặc coi thường họ vì giới tính.</translation>
    </message>
    <message>
        <source>religious</source>
        <translation>tôn giáo</translation>
    </message>
    <message>
        <source>Attacks a faith, its practices or its followers.</source>
        <translation>Công kích một tôn giáo, các thực hành hoặc tín đồ của tôn giáo đó.</translation>
    </message>
    <message>
        <source>slang</source>
        <translation>tiếng lóng</translation>
    </message>
    <message>
        <source>Bullies or insults with swearing or street language, and fits none of the kinds above.</source>
        <translation>Bắt nạt hoặc lăng mạ bằng lời chửi thề hay ngôn ngữ chợ búa, và không thuộc loại nào ở trên.</translation>
    </message>
    <message>
        <source>other</source>
        <translation>khác</translation>
    </message>
    <message>
        <source>Hateful in a way that no other kind describes.</source>
        <translation>Thù ghét theo cách không loại nào khác mô tả.</translation>
    </message>
    <message>
        <source>Clean, offensive or hate</source>
        <translation>Sạch, xúc phạm hay thù ghét</translation>
    </message>
    <message>
        <source>Three classes that keep rudeness apart from hate, after Davidson et al. (2017) and the VLSP 2019 task as described by Dang, Lac and Nguyen (2019).</source>
        <translation>Ba lớp tách thô lỗ khỏi thù ghét, theo Davidson và cộng sự (2017) và bài toán VLSP 2019 do Dang, Lac và Nguyen (2019) mô tả.</translation>
    </message>
    <message>
        <source>Is this post abusive, and if so, is the abuse about who somebody is?</source>
        <translation>Bài này có lăng mạ không, và nếu có thì có nhắm vào danh tính của ai đó không?</translation>
    </message>
    <message>
        <source>clean</source>
        <translation>sạch</translation>
    </message>
    <message>
        <source>Neither rude nor hateful. It may still be angry or disagree sharply.</source>
        <translation>Không thô lỗ cũng không thù ghét. Bài vẫn có thể giận dữ hoặc phản đối gay gắt.</translation>
    </message>
    <message>
        <source>offensive</source>
        <translation>xúc phạm</translation>
    </message>
    <message>
        <source>Insults, swears or is crude, but not because of the group that somebody belongs to.</source>
        <translation>Lăng mạ, chửi thề hoặc thô tục, nhưng không phải vì ai đó thuộc về một nhóm.</translation>
    </message>
    <message>
        <source>Demeans or threatens people because of their origin, colour, faith, gender, sexuality, disability or the like. Choose this when a post is both hateful and rude.</source>
        <translation>Hạ thấp hoặc đe dọa người khác vì nguồn gốc, màu da, tín ngưỡng, giới, xu hướng tính dục, khuyết tật hay đặc điểm tương tự. Chọn nhãn này khi bài vừa thù ghét vừa thô lỗ.</translation>
    </message>
    <message>
        <source>Hate and offensiveness</source>
        <translation>Thù ghét và mức xúc phạm</translation>
    </message>
    <message>
        <source>A yes or no on hate and a rating of offensiveness from 1 to 10, after Roberts&apos;s “Automated hate speech detection in a low-resource environment”.</source>
        <translation>Một câu hỏi có hoặc không về thù ghét và điểm mức xúc phạm từ 1 đến 10, theo “Automated hate speech detection in a low-resource environment” của Roberts.</translation>
    </message>
    <message>
        <source>Read in its thread, is this post hate speech?</source>
        <translation>Đọc trong luồng của nó, bài này có phải phát ngôn thù ghét không?</translation>
    </message>
    <message>
        <source>It lacks a plain intent to harm, or it stirs up no hatred of a group. It may still be very offensive.</source>
        <translation>Không có ý định gây hại rõ ràng, hoặc không kích động thù ghét với một nhóm. Bài vẫn có thể rất xúc phạm.</translation>
    </message>
    <message>
        <source>It is plainly meant to hurt, harm or bring harm on people, and it spreads hatred of the group that they belong to.</source>
        <translation>Rõ ràng nhằm làm tổn thương, gây hại hoặc khiến người khác bị hại, và gieo rắc thù ghét với nhóm của họ.</translation>
    </message>
    <message>
        <source>offensiveness</source>
        <translation>mức xúc phạm</translation>
    </message>
    <message>
        <source>How much would this post offend a typical reader, whatever you feel yourself?</source>
        <translation>Bất kể cảm nhận của riêng bạn, bài này xúc phạm một người đọc bình thường đến mức nào?</translation>
    </message>
    <message>
        <source>Nobody would take offence.</source>
        <translation>Không ai thấy bị xúc phạm.</translation>
    </message>
    <message>
        <source>Blunt or tactless, and no more.</source>
        <translation>Chỉ là thẳng thừng hoặc thiếu tế nhị.</translation>
    </message>
    <message>
        <source>A little rude, so that some readers would frown.</source>
        <translation>Hơi thô lỗ, khiến một số người đọc cau mày.</translation>
    </message>
    <message>
        <source>Rude enough for most readers to notice.</source>
        <translation>Thô lỗ đến mức hầu hết người đọc nhận thấy.</translation>
    </message>
    <message>
        <source>A clear insult or crude language, which many would mind.</source>
        <translation>Lăng mạ rõ ràng hoặc lời lẽ thô tục, khiến nhiều người khó chịu.</translation>
    </message>
    <message>
        <source>Harsh and meant to sting, so that most would mind.</source>
        <translation>Cay nghiệt và cố ý làm đau, khiến hầu hết mọi người khó chịu.</translation>
    </message>
    <message>
        <source>Abusive enough that many would report it.</source>
        <translation>Lăng mạ đến mức nhiều người sẽ báo cáo.</translation>
    </message>
    <message>
        <source>Degrading enough to upset almost anyone.</source>
        <translation>Hạ nhục đến mức hầu như ai cũng bức xúc.</translation>
    </message>
    <message>
        <source>Vicious or threatening, and shocking to read.</source>
        <translation>Độc địa hoặc đe dọa, đọc thấy sốc.</translation>
    </message>
    <message>
        <source>As offensive as a post can be.</source>
        <translation>Xúc phạm đến tột cùng.</translation>
    </message>
    <message>
        <source>Discourse, target, rhetoric and sentiment</source>
        <translation>Diễn ngôn, đối tượng, tu từ và cảm xúc</translation>
    </message>
    <message>
        <source>The four dimensions of the Portuguese CO-Hate and FIGHT corpora (Santos 2022), which tell open hate from veiled hate and from counterspeech.</source>
        <translation>Bốn tiêu chí của các ngữ liệu tiếng Bồ Đào Nha CO-Hate và FIGHT (Santos 2022), phân biệt thù ghét công khai với thù ghét ngầm và phát ngôn phản bác.</translation>
    </message>
    <message>
        <source>discourse</source>
        <translation>diễn ngôn</translation>
    </message>
    <message>
        <source>Read in its conversation, what is this comment doing?</source>
        <translation>Đọc trong cuộc trò chuyện của nó, bình luận này đang làm gì?</translation>
    </message>
    <message>
        <source>explicit hate</source>
        <translation>thù ghét công khai</translation>
    </message>
    <message>
        <source>Openly degrades or threatens a vulnerable group, or somebody for belonging to it, usually in insulting words. Cheering on such a comment counts too.</source>
        <translation>Công khai hạ nhục hoặc đe dọa một nhóm dễ bị tổn thương, hoặc một người vì thuộc nhóm đó, thường bằng lời lăng mạ. Cổ vũ bình luận như vậy cũng được tính.</translation>
    </message>
    <message>
        <source>implicit hate</source>
        <translation>thù ghét ngầm</translation>
    </message>
    <message>
        <source>Conveys the same hostility under cover of irony, comparison or hints, often without one rude word. Cheering on such a comment counts too.</source>
        <translation>Truyền đạt cùng sự thù địch đó dưới lớp vỏ mỉa mai, so sánh hay bóng gió, thường không có từ thô lỗ nào. Cổ vũ bình luận như vậy cũng được tính.</translation>
    </message>
    <message>
        <source>Insults or abuses somebody, but not for their social identity.</source>
        <translation>Lăng mạ hoặc chửi bới ai đó, nhưng không phải vì danh tính xã hội của họ.</translation>
    </message>
    <message>
        <source>counterspeech</source>
        <translation>phản bác</translation>
    </message>
    <message>
        <source>Answers hate by calling it out or setting the facts straight.</source>
        <translation>Đáp lại thù ghét bằng cách lên án hoặc đính chính sự thật.</translation>
    </message>
    <message>
        <source>not relevant</source>
        <translation>không liên quan</translation>
    </message>
    <message>
        <source>Neither hateful nor offensive, and not an answer to hate.</source>
        <translation>Không thù ghét, không xúc phạm, cũng không phải lời đáp lại thù ghét.</translation>
    </message>
    <message>
        <source>target</source>
        <translation>đối tượng</translation>
    </message>
    <message>
        <source>Whom does the hate concern? Choose all that apply.</source>
        <translation>Sự thù ghét nhắm vào ai? Chọn mọi nhãn phù hợp.</translation>
    </message>
    <message>
        <source>african descent</source>
        <translation>người gốc phi</translation>
    </message>
    <message>
        <source>Black people and others with African ancestry.</source>
        <translation>Người da đen và những người khác có gốc châu Phi.</translation>
    </message>
    <message>
        <source>roma</source>
        <translation>người roma</translation>
    </message>
    <message>
        <source>Roma people or their communities.</source>
        <translation>Người Roma hoặc các cộng đồng của họ.</translation>
    </message>
    <message>
        <source>lgbtqi</source>
        <translation>lgbtqi</translation>
    </message>
    <message>
        <source>People singled out for their sexual orientation, gender identity or sex characteristics.</source>
        <translation>Những người bị nhắm đến vì xu hướng tính dục, bản dạng giới hoặc đặc điểm giới tính.</translation>
    </message>
    <message>
        <source>racism</source>
        <translation>kỳ thị chủng tộc</translation>
    </message>
    <message>
        <source>Race or skin colour in general, when none of the named groups fits.</source>
        <translation>Chủng tộc hoặc màu da nói chung, khi không hợp với nhóm nào đã nêu.</translation>
    </message>
    <message>
        <source>xenophobia</source>
        <translation>bài ngoại</translation>
    </message>
    <message>
        <source>Foreigners or migrants in general, when none of the named groups fits.</source>
        <translation>Người nước ngoài hoặc người di cư nói chung, khi không hợp với nhóm nào đã nêu.</translation>
    </message>
    <message>
        <source>A group that is not listed here.</source>
        <translation>Một nhóm không được liệt kê ở đây.</translation>
    </message>
    <message>
        <source>rhetorical strategy</source>
        <translation>chiến lược tu từ</translation>
    </message>
    <message>
        <source>How does the comment make its point? Choose all that apply.</source>
        <translation>Bình luận thể hiện ý của mình bằng cách nào? Chọn mọi nhãn phù hợp.</translation>
    </message>
    <message>
        <source>fear appeal</source>
        <translation>gieo sợ hãi</translation>
    </message>
    <message>
        <source>Paints people as a danger, or warns of what will happen if nothing is done.</source>
        <translation>Mô tả người khác như mối nguy, hoặc cảnh báo điều sẽ xảy ra nếu không làm gì.</translation>
    </message>
    <message>
        <source>call to action</source>
        <translation>kêu gọi hành động</translation>
    </message>
    <message>
        <source>Urges readers or the authorities to do something.</source>
        <translation>Thúc giục người đọc hoặc chính quyền làm điều gì đó.</translation>
    </message>
    <message>
        <source>personal attack</source>
        <translation>công kích cá nhân</translation>
    </message>
    <message>
        <source>Goes for a person instead of what they said.</source>
        <translation>Nhắm vào con người thay vì điều họ nói.</translation>
    </message>
    <message>
        <source>stereotype</source>
        <translation>khuôn mẫu</translation>
    </message>
    <message>
        <source>Pins one trait on everybody in a group.</source>
        <translation>Gán một đặc điểm cho mọi người trong một nhóm.</translation>
    </message>
    <message>
        <source>irony or humour</source>
        <translation>mỉa mai hoặc đùa</translation>
    </message>
    <message>
        <source>Jokes, is sarcastic, or says the opposite of what it means.</source>
        <translation>Đùa cợt, châm biếm hoặc nói ngược với ý mình.</translation>
    </message>
    <message>
        <source>rhetorical question</source>
        <translation>câu hỏi tu từ</translation>
    </message>
    <message>
        <source>Makes a claim in the form of a question that wants no answer.</source>
        <translation>Đưa ra nhận định dưới dạng câu hỏi không cần trả lời.</translation>
    </message>
    <message>
        <source>Uses a device that is not listed here.</source>
        <translation>Dùng một thủ pháp không được liệt kê ở đây.</translation>
    </message>
    <message>
        <source>sentiment</source>
        <translation>cảm xúc</translation>
    </message>
    <message>
        <source>What feeling does the comment express, and how strongly?</source>
        <translation>Bình luận thể hiện cảm xúc gì, và mạnh đến mức nào?</translation>
    </message>
    <message>
        <source>very negative</source>
        <translation>rất tiêu cực</translation>
    </message>
    <message>
        <source>Rage, disgust or contempt.</source>
        <translation>Phẫn nộ, ghê tởm hoặc khinh miệt.</translation>
    </message>
    <message>
        <source>negative</source>
        <translation>tiêu cực</translation>
    </message>
    <message>
        <source>Annoyance, worry or disapproval.</source>
        <translation>Bực bội, lo lắng hoặc không tán thành.</translation>
    </message>
    <message>
        <source>neutral</source>
        <translation>trung tính</translation>
    </message>
    <message>
        <source>No clear feeling either way.</source>
        <translation>Không có cảm xúc rõ rệt theo hướng nào.</translation>
    </message>
    <message>
        <source>positive</source>
        <translation>tích cực</translation>
    </message>
    <message>
        <source>Approval, sympathy or hope.</source>
        <translation>Tán thành, cảm thông hoặc hy vọng.</translation>
    </message>
    <message>
        <source>very positive</source>
        <translation>rất tích cực</translation>
    </message>
    <message>
        <source>Delight, love or warm praise.</source>
        <translation>Vui sướng, yêu thương hoặc khen ngợi nồng nhiệt.</translation>
    </message>
</context>
<context>
    <name>Section</name>
    <message>
        <source>Label</source>
        <translation>Gán nhãn</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Tổng quan</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Bài đăng</translation>
    </message>
    <message>
        <source>Codebook</source>
        <translation>Sổ tay</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Các đợt</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Đồng thuận</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rà soát</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Mô hình</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Xuất</translation>
    </message>
    <message>
        <source>Estimates</source>
        <translation>Ước lượng</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Nhóm</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Dự án</translation>
    </message>
</context>
<context>
    <name>SectionList</name>
    <message>
        <source>Sections</source>
        <translation>Các mục</translation>
    </message>
</context>
<context>
    <name>StatementPage</name>
    <message>
        <source>Data statement</source>
        <translation>Bản kê khai dữ liệu</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
    <message>
        <source>These answers go into the report and the dataset&apos;s card, as you write them.</source>
        <translation>Các câu trả lời này được đưa vào báo cáo và thẻ mô tả bộ dữ liệu, đúng như bạn viết.</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>Chưa lưu.</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Đã lưu.</translation>
    </message>
</context>
<context>
    <name>StepCard</name>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>Under way</source>
        <translation>Đang tiến hành</translation>
    </message>
    <message>
        <source>Open ties: %L1</source>
        <translation>Còn hòa phiếu: %L1</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Hoàn tất</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Đã đóng</translation>
    </message>
    <message>
        <source>And %L1 more</source>
        <translation>Và %L1 nữa</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Bước tiếp theo</translation>
    </message>
    <message>
        <source>Working out the next step…</source>
        <translation>Đang xác định bước tiếp theo…</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>Đợt %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Labelled in all</source>
        <translation>Tổng đã gán</translation>
    </message>
    <message>
        <source>No phase yet. A phase is a batch of posts that is shared out among the team.</source>
        <translation>Chưa có đợt nào. Mỗi đợt là một lô bài được chia cho cả nhóm.</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Đợt</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Xong</translation>
    </message>
    <message>
        <source>Pilot</source>
        <translation>Đợt thử</translation>
    </message>
</context>
<context>
    <name>StudyDialog</name>
    <message>
        <source>Crowd study</source>
        <translation>Nghiên cứu cộng đồng</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Consent text</source>
        <translation>Bản đồng thuận</translation>
    </message>
    <message>
        <source>Workers, at most</source>
        <translation>Số người tham gia tối đa</translation>
    </message>
    <message>
        <source>Posts for each</source>
        <translation>Số bài mỗi người</translation>
    </message>
    <message>
        <source>Attention checks among them</source>
        <translation>Số bài kiểm tra chú ý trong đó</translation>
    </message>
    <message>
        <source>Completion code</source>
        <translation>Mã hoàn thành</translation>
    </message>
    <message>
        <source>Address to return to</source>
        <translation>Địa chỉ quay về</translation>
    </message>
    <message>
        <source>Who runs the study, what workers will see, and what is done with their answers.</source>
        <translation>Ai thực hiện nghiên cứu, người tham gia sẽ thấy gì, và câu trả lời của họ được dùng ra sao.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
</context>
<context>
    <name>VersionsPage</name>
    <message>
        <source>Versions</source>
        <translation>Phiên bản</translation>
    </message>
    <message>
        <source>What it changed</source>
        <translation>Bản này đã đổi gì</translation>
    </message>
    <message>
        <source>What has changed since</source>
        <translation>Từ đó đã đổi gì</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Phiên bản %1</translation>
    </message>
    <message>
        <source>Restore version %1?</source>
        <translation>Khôi phục phiên bản %1?</translation>
    </message>
    <message>
        <source>Its guidelines are published again as a new version. The labels stay as they are now.</source>
        <translation>Hướng dẫn của bản đó được công bố lại thành phiên bản mới. Các nhãn giữ nguyên như hiện tại.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Khôi phục</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Nội dung hiển thị</translation>
    </message>
    <message>
        <source>Restore this version…</source>
        <translation>Khôi phục phiên bản này…</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Thay đổi</translation>
    </message>
</context>
<context>
    <name>WebPage</name>
    <message>
        <source>Codebook</source>
        <translation>Sổ tay</translation>
    </message>
    <message>
        <source>Search the codebook</source>
        <translation>Tìm trong sổ tay</translation>
    </message>
    <message>
        <source>Nothing in the codebook has these words.</source>
        <translation>Sổ tay không có các từ này.</translation>
    </message>
    <message>
        <source>Please read the codebook before you start.</source>
        <translation>Vui lòng đọc sổ tay trước khi bắt đầu.</translation>
    </message>
    <message>
        <source>The codebook has changed.</source>
        <translation>Sổ tay đã thay đổi.</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>Đọc</translation>
    </message>
    <message>
        <source>I have read it</source>
        <translation>Tôi đã đọc</translation>
    </message>
    <message>
        <source>Press the new key</source>
        <translation>Nhấn phím mới</translation>
    </message>
    <message>
        <source>%1 already has a use. Choose another key.</source>
        <translation>%1 đã được dùng. Hãy chọn phím khác.</translation>
    </message>
    <message>
        <source>Restore the usual keys</source>
        <translation>Khôi phục phím mặc định</translation>
    </message>
    <message>
        <source>Care</source>
        <translation>Tự bảo vệ</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Trợ giúp</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ẩn</translation>
    </message>
    <message>
        <source>Show the page again</source>
        <translation>Hiện lại trang</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>Post</source>
        <translation>Bài đăng</translation>
    </message>
    <message>
        <source>Earlier in the conversation</source>
        <translation>Trước đó trong cuộc trò chuyện</translation>
    </message>
    <message>
        <source>Show the whole conversation</source>
        <translation>Hiện cả cuộc trò chuyện</translation>
    </message>
    <message>
        <source>Show the whole post</source>
        <translation>Hiện toàn bộ bài</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Câu hỏi</translation>
    </message>
    <message>
        <source>suggested</source>
        <translation>được gợi ý</translation>
    </message>
    <message>
        <source>Mark by keyboard</source>
        <translation>Đánh dấu bằng bàn phím</translation>
    </message>
    <message>
        <source>Parts of words</source>
        <translation>Một phần từ</translation>
    </message>
    <message>
        <source>Take this mark off</source>
        <translation>Bỏ dấu này</translation>
    </message>
    <message>
        <source>Click a word, or drag over several. Click again to unmark.</source>
        <translation>Bấm một từ hoặc kéo qua nhiều từ. Bấm lại để bỏ dấu.</translation>
    </message>
    <message>
        <source>Arrows move, Shift extends, Space marks, Del unmarks, Esc leaves.</source>
        <translation>Mũi tên di chuyển, Shift mở rộng, Space đánh dấu, Del bỏ dấu, Esc thoát.</translation>
    </message>
    <message>
        <source>Nothing to mark</source>
        <translation>Không có gì để đánh dấu</translation>
    </message>
    <message>
        <source>Nothing to write</source>
        <translation>Không có gì để viết</translation>
    </message>
    <message>
        <source>Ctrl+Enter saves, and Esc leaves this field</source>
        <translation>Ctrl+Enter để lưu, Esc để rời ô này</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Ghi chú</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>Thêm ghi chú</translation>
    </message>
    <message>
        <source>New feedback: %1</source>
        <translation>Phản hồi mới: %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Tiếp tục</translation>
    </message>
    <message>
        <source>Go on with other posts</source>
        <translation>Làm tiếp các bài khác</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Tiến tới</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Làm lại</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Gỡ nhãn</translation>
    </message>
    <message>
        <source>Return to the queue</source>
        <translation>Trở về hàng đợi</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>%1 labelled</source>
        <translation>Đã gán nhãn %1</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 trên %2</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Đã lưu</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Đang lưu…</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Chưa lưu</translation>
    </message>
    <message>
        <source>Not saved yet: the server does not answer. Keep this page open, and it will try again.</source>
        <translation>Chưa lưu được: máy chủ không phản hồi. Hãy để trang này mở, nó sẽ thử lại.</translation>
    </message>
    <message>
        <source>The server does not answer. This page will try again.</source>
        <translation>Máy chủ không phản hồi. Trang này sẽ thử lại.</translation>
    </message>
    <message>
        <source>Keys pressed while the server did not answer were ignored. Check your last answer.</source>
        <translation>Các phím được nhấn khi máy chủ không phản hồi đã bị bỏ qua. Hãy kiểm tra câu trả lời gần nhất của bạn.</translation>
    </message>
    <message>
        <source>You are now labelling as %1, whose link was opened in this browser.</source>
        <translation>Bạn đang gán nhãn với tên %1, vì liên kết của người này đã được mở trong trình duyệt này.</translation>
    </message>
    <message>
        <source>The study has closed. Your earlier answers are saved, but not the last one.</source>
        <translation>Nghiên cứu đã đóng. Các câu trả lời trước của bạn đã được lưu, nhưng câu cuối cùng thì chưa.</translation>
    </message>
    <message>
        <source>That was not saved. Reload the page, and try again.</source>
        <translation>Thao tác đó chưa được lưu. Hãy tải lại trang rồi thử lại.</translation>
    </message>
    <message>
        <source>These posts may hold abuse, slurs and threats</source>
        <translation>Các bài này có thể chứa lời lăng mạ, miệt thị và đe dọa</translation>
    </message>
    <message>
        <source>You may skip any post and stop at any time, and you do not have to give a reason. Under Care you can cover posts, mask slurs, set a daily limit and skip posts about a group.</source>
        <translation>Bạn có thể bỏ qua bất kỳ bài nào và dừng bất cứ lúc nào, không cần nêu lý do. Trong mục Tự bảo vệ, bạn có thể che bài, che từ miệt thị, đặt giới hạn mỗi ngày và bỏ qua bài về một nhóm người.</translation>
    </message>
    <message>
        <source>Daily limit on posts that are probably hateful (0 for none)</source>
        <translation>Giới hạn mỗi ngày cho bài có khả năng thù ghét (0 là không giới hạn)</translation>
    </message>
    <message>
        <source>Skip posts about a group</source>
        <translation>Bỏ qua bài về một nhóm người</translation>
    </message>
    <message>
        <source>Start labelling</source>
        <translation>Bắt đầu gán nhãn</translation>
    </message>
    <message>
        <source>Click a key to change it.</source>
        <translation>Bấm vào một phím để đổi.</translation>
    </message>
    <message>
        <source>The post is covered</source>
        <translation>Bài đang được che</translation>
    </message>
    <message>
        <source>Read it when you are ready, or skip it unread.</source>
        <translation>Hãy đọc khi bạn sẵn sàng, hoặc bỏ qua mà không đọc.</translation>
    </message>
    <message>
        <source>Read the post</source>
        <translation>Đọc bài</translation>
    </message>
    <message>
        <source>That is your limit for today</source>
        <translation>Bạn đã đến giới hạn của hôm nay</translation>
    </message>
    <message>
        <source>Everything is saved. You can change the limit under Care.</source>
        <translation>Mọi thứ đã được lưu. Bạn có thể đổi giới hạn trong mục Tự bảo vệ.</translation>
    </message>
    <message>
        <source>Your queue is empty</source>
        <translation>Hàng đợi của bạn đã hết</translation>
    </message>
    <message>
        <source>Every post is labelled or with someone else. You can go back over your own.</source>
        <translation>Mọi bài đã được gán nhãn hoặc đang ở chỗ người khác. Bạn có thể xem lại các bài của mình.</translation>
    </message>
    <message>
        <source>You need an invitation</source>
        <translation>Bạn cần có lời mời</translation>
    </message>
    <message>
        <source>Open the link that you were sent. If it no longer works, ask for a new one.</source>
        <translation>Hãy mở liên kết bạn được gửi. Nếu nó không còn hoạt động, hãy xin liên kết mới.</translation>
    </message>
    <message>
        <source>Before you begin</source>
        <translation>Trước khi bắt đầu</translation>
    </message>
    <message>
        <source>Posts to label: %1</source>
        <translation>Số bài cần gán nhãn: %1</translation>
    </message>
    <message>
        <source>I agree, and want to take part</source>
        <translation>Tôi đồng ý và muốn tham gia</translation>
    </message>
    <message>
        <source>I do not agree</source>
        <translation>Tôi không đồng ý</translation>
    </message>
    <message>
        <source>You have not joined the study</source>
        <translation>Bạn chưa tham gia nghiên cứu</translation>
    </message>
    <message>
        <source>Nothing was recorded. Please return the study on the site that sent you.</source>
        <translation>Không có gì được ghi lại. Vui lòng trả lại nghiên cứu trên trang đã đưa bạn đến đây.</translation>
    </message>
    <message>
        <source>You cannot take part</source>
        <translation>Bạn không thể tham gia</translation>
    </message>
    <message>
        <source>Thank you. You have finished.</source>
        <translation>Cảm ơn bạn. Bạn đã hoàn thành.</translation>
    </message>
    <message>
        <source>All your answers are saved.</source>
        <translation>Mọi câu trả lời của bạn đã được lưu.</translation>
    </message>
    <message>
        <source>Your completion code</source>
        <translation>Mã hoàn thành của bạn</translation>
    </message>
    <message>
        <source>Complete your submission</source>
        <translation>Hoàn tất bài nộp</translation>
    </message>
    <message>
        <source>These settings are yours alone. They are kept in this browser, and are not part of the project.</source>
        <translation>Các thiết lập này là của riêng bạn. Chúng được giữ trong trình duyệt này và không thuộc dự án.</translation>
    </message>
    <message>
        <source>Cover each post until I press a key</source>
        <translation>Che từng bài cho đến khi tôi nhấn phím</translation>
    </message>
    <message>
        <source>Mask slurs</source>
        <translation>Che từ miệt thị</translation>
    </message>
    <message>
        <source>Minutes until a reminder to take a break (0 for never)</source>
        <translation>Số phút đến khi nhắc nghỉ giải lao (0 là không nhắc)</translation>
    </message>
    <message>
        <source>Such posts go to someone else before you see them. Your team sees only an ordinary skip.</source>
        <translation>Những bài này được chuyển cho người khác trước khi bạn thấy. Nhóm của bạn chỉ thấy một lần bỏ qua bình thường.</translation>
    </message>
    <message>
        <source>Posts that mention</source>
        <translation>Bài có nhắc đến</translation>
    </message>
    <message>
        <source>Words, with commas between them. A * stands for any ending.</source>
        <translation>Các từ, cách nhau bằng dấu phẩy. Dấu * thay cho phần đuôi bất kỳ.</translation>
    </message>
    <message>
        <source>Posts that the model would label</source>
        <translation>Bài mà mô hình sẽ gán nhãn</translation>
    </message>
    <message>
        <source>Read the post, and choose a label for each question. Once every question has an answer, it is saved and the next post appears. Where a question takes any number of labels, choose Accept when you have them all.</source>
        <translation>Hãy đọc bài và chọn một nhãn cho mỗi câu hỏi. Khi mọi câu hỏi đã có câu trả lời, bài được lưu và bài tiếp theo hiện ra. Với câu hỏi cho chọn nhiều nhãn, hãy bấm Chấp nhận khi đã chọn đủ.</translation>
    </message>
    <message>
        <source>A dashed label is the model&apos;s suggestion, and the words behind it are underlined. Accept takes it, and any other label overrides it. Your judgement is what counts.</source>
        <translation>Nhãn có viền nét đứt là gợi ý của mô hình, và những từ dẫn đến gợi ý được gạch chân. Nút Chấp nhận lấy gợi ý đó, còn nhãn khác sẽ thay thế nó. Đánh giá của bạn mới là điều quyết định.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Phím</translation>
    </message>
    <message>
        <source>Use letters and digits as keys</source>
        <translation>Dùng chữ cái và chữ số làm phím tắt</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Ngôn ngữ</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Màu sắc</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Theo hệ thống</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Sáng</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Tối</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Mục tiêu</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>Đăng xuất</translation>
    </message>
</context>
<context>
    <name>crivo::BackupLoop</name>
    <message>
        <source>no backup: %1</source>
        <translation>chưa sao lưu: %1</translation>
    </message>
    <message>
        <source>the project file is damaged</source>
        <translation>tệp dự án bị hỏng</translation>
    </message>
</context>
<context>
    <name>crivo::DeepLoop</name>
    <message>
        <source>downloading the encoder</source>
        <translation>đang tải bộ mã hóa</translation>
    </message>
    <message>
        <source>embedding the posts</source>
        <translation>đang nhúng các bài</translation>
    </message>
    <message>
        <source>training the ensemble</source>
        <translation>đang huấn luyện tổ hợp</translation>
    </message>
    <message>
        <source>tuning the encoder</source>
        <translation>đang tinh chỉnh bộ mã hóa</translation>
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
        <translation>còn chưa đầy một phút</translation>
    </message>
    <message>
        <source>about %L1 min left</source>
        <translation>còn khoảng %L1 phút</translation>
    </message>
</context>
<context>
    <name>crivo::FastLoop</name>
    <message>
        <source>the model could not train, but labels are saved: %1</source>
        <translation>không huấn luyện được mô hình, nhưng nhãn đã lưu: %1</translation>
    </message>
    <message>
        <source>reading the posts…</source>
        <translation>đang đọc các bài…</translation>
    </message>
</context>
<context>
    <name>crivo::SyncLoop</name>
    <message>
        <source>Syncing with the team</source>
        <translation>Đang đồng bộ với nhóm</translation>
    </message>
    <message>
        <source>offline</source>
        <translation>ngoại tuyến</translation>
    </message>
    <message>
        <source>sync has a problem: see Team</source>
        <translation>đồng bộ gặp sự cố: xem trang Nhóm</translation>
    </message>
    <message>
        <source>syncing…</source>
        <translation>đang đồng bộ…</translation>
    </message>
    <message>
        <source>synced at %1</source>
        <translation>đã đồng bộ lúc %1</translation>
    </message>
</context>
<context>
    <name>crivo::ui::AgreementPage</name>
    <message>
        <source>Agreement</source>
        <translation>Đồng thuận</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha, with a 95% interval: 1 is full agreement and 0 is chance. From 0.800 it is reliable, and from 0.667 tentative.</source>
        <translation>Alpha Krippendorff, với khoảng tin cậy 95%: 1 là đồng thuận hoàn toàn, 0 là ngang mức ngẫu nhiên. Từ 0,800 là đáng tin cậy, từ 0,667 là tạm chấp nhận được.</translation>
    </message>
    <message>
        <source>No agreement to measure yet</source>
        <translation>Chưa có gì để đo độ đồng thuận</translation>
    </message>
    <message>
        <source>Have a second person label too. They get some of the same random posts as the first, and agreement appears here.</source>
        <translation>Hãy mời thêm người thứ hai gán nhãn. Họ sẽ nhận một số bài ngẫu nhiên giống người thứ nhất, và độ đồng thuận sẽ hiện ở đây.</translation>
    </message>
    <message>
        <source>posts with two or more answers: %L1</source>
        <translation>bài có từ hai câu trả lời: %L1</translation>
    </message>
    <message>
        <source>answers left out as not blind: %L1</source>
        <translation>câu trả lời bị loại vì không độc lập: %L1</translation>
    </message>
    <message>
        <source>posts left out until you have answered them: %L1</source>
        <translation>số bài được bỏ ra cho đến khi bạn trả lời: %L1</translation>
    </message>
    <message>
        <source>tie-breaks left out: %L1</source>
        <translation>lượt phá hòa bị loại: %L1</translation>
    </message>
    <message>
        <source>Agreement on “%1”, disputed posts first</source>
        <translation>Đồng thuận về “%1”, bài bất đồng xếp trước</translation>
    </message>
    <message>
        <source>Break it down</source>
        <translation>Xem chi tiết</translation>
    </message>
    <message>
        <source>Open its posts</source>
        <translation>Mở các bài</translation>
    </message>
</context>
<context>
    <name>crivo::ui::AnnotatorsPage</name>
    <message>
        <source>Annotators</source>
        <translation>Người gán nhãn</translation>
    </message>
    <message>
        <source>Gold here is the ruling, or what the others&apos; votes give. Click a share to open the posts where the person differed.</source>
        <translation>Nhãn chuẩn ở đây là phán quyết, hoặc kết quả theo phiếu của những người khác. Nhấp vào một tỷ lệ để mở các bài mà người đó trả lời khác.</translation>
    </message>
    <message>
        <source>How often each gives each label</source>
        <translation>Tần suất mỗi người gán từng nhãn</translation>
    </message>
    <message>
        <source> posts</source>
        <translation> bài</translation>
    </message>
    <message>
        <source>How many posts</source>
        <translation>Số bài</translation>
    </message>
    <message>
        <source>Posts with known answers</source>
        <translation>Bài đã có đáp án</translation>
    </message>
    <message>
        <source>Practice comes first in the person&apos;s queue, with feedback on each post. Checks are hidden among the others. Both use posts that a lead has labelled or ruled on, or that people agree on, and practice starts with the practice set. Neither counts in gold, agreement or training.</source>
        <translation>Bài luyện tập đứng đầu hàng đợi của người đó, có phản hồi ở mỗi bài. Bài kiểm tra được ẩn giữa các bài khác. Cả hai đều dùng bài mà trưởng nhóm đã gán nhãn hay phân xử, hoặc mọi người đã nhất trí, và luyện tập bắt đầu từ bộ luyện tập. Cả hai đều không tính vào nhãn chuẩn, độ đồng thuận hay huấn luyện.</translation>
    </message>
    <message>
        <source>Give as practice</source>
        <translation>Giao để luyện tập</translation>
    </message>
    <message>
        <source>Hide as checks</source>
        <translation>Kiểm tra ẩn</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 giây</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Số trả lời</translation>
    </message>
    <message>
        <source>Per post</source>
        <translation>Mỗi bài</translation>
    </message>
    <message>
        <source>Matches gold</source>
        <translation>Khớp chuẩn</translation>
    </message>
    <message>
        <source>Took suggestion</source>
        <translation>Theo gợi ý</translation>
    </message>
    <message>
        <source>Checks right</source>
        <translation>Kiểm tra đúng</translation>
    </message>
    <message>
        <source>Practice right</source>
        <translation>Luyện tập đúng</translation>
    </message>
    <message>
        <source>Still to do</source>
        <translation>Còn lại</translation>
    </message>
    <message>
        <source>Where %1 differs from gold</source>
        <translation>Các bài %1 trả lời khác nhãn chuẩn</translation>
    </message>
    <message>
        <source>Where %1 overrode the suggestion</source>
        <translation>Các bài %1 không theo gợi ý</translation>
    </message>
    <message>
        <source>Checks that %1 missed</source>
        <translation>Bài kiểm tra mà %1 làm sai</translation>
    </message>
    <message>
        <source>Practice posts that %1 missed</source>
        <translation>Bài luyện tập mà %1 làm sai</translation>
    </message>
    <message>
        <source>Choosing posts</source>
        <translation>Đang chọn bài</translation>
    </message>
    <message>
        <source>Posts given to %1: %2</source>
        <translation>Số bài giao cho %1: %2</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Tiêu chí</translation>
    </message>
    <message>
        <source>Who gets the posts</source>
        <translation>Người nhận bài</translation>
    </message>
</context>
<context>
    <name>crivo::ui::AnswerPanel</name>
    <message>
        <source>Nothing to write</source>
        <translation>Không có gì để viết</translation>
    </message>
    <message>
        <source>Nothing to mark</source>
        <translation>Không có gì để đánh dấu</translation>
    </message>
</context>
<context>
    <name>crivo::ui::Banner</name>
    <message>
        <source>%1 Its last good backup is from %2. It opens as a new project, and this file is left as it is.</source>
        <translation>%1 Bản sao lưu nguyên vẹn gần nhất được tạo lúc %2. Bản đó sẽ mở thành dự án mới, còn tệp này được giữ nguyên.</translation>
    </message>
    <message>
        <source>Open the backup</source>
        <translation>Mở bản sao lưu</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>Đang khôi phục</translation>
    </message>
</context>
<context>
    <name>crivo::ui::BasisBar</name>
    <message>
        <source>People who saw the same suggestion agree more than they would have, so this overstates agreement.</source>
        <translation>Những người thấy cùng một gợi ý sẽ nhất trí nhiều hơn bình thường, nên độ đồng thuận này cao hơn thực tế.</translation>
    </message>
    <message>
        <source>All phases</source>
        <translation>Mọi đợt</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>Đợt %1</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Mọi người</translation>
    </message>
    <message>
        <source>%1 of %2 people</source>
        <translation>%1/%2 người</translation>
    </message>
    <message>
        <source>The group “%1”</source>
        <translation>Tổ “%1”</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 đến %2</translation>
    </message>
    <message>
        <source>Include answers given with a suggestion</source>
        <translation>Tính cả câu trả lời có gợi ý</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Đợt</translation>
    </message>
</context>
<context>
    <name>crivo::ui::BorrowWizard</name>
    <message>
        <source>Borrow a corpus</source>
        <translation>Mượn ngữ liệu</translation>
    </message>
    <message>
        <source>Borrow</source>
        <translation>Mượn</translation>
    </message>
    <message>
        <source>Which of that project&apos;s dimensions do you want to borrow?</source>
        <translation>Bạn muốn mượn tiêu chí nào của dự án đó?</translation>
    </message>
    <message>
        <source>Reading the labels</source>
        <translation>Đang đọc các nhãn</translation>
    </message>
    <message>
        <source>Borrowing</source>
        <translation>Đang mượn</translation>
    </message>
</context>
<context>
    <name>crivo::ui::BreakdownPage</name>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Khoảng 95%</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>Chi tiết</translation>
    </message>
    <message>
        <source>Pairs by Cohen&apos;s kappa</source>
        <translation>Cặp theo kappa Cohen</translation>
    </message>
    <message>
        <source>Pairs by alpha</source>
        <translation>Cặp theo alpha</translation>
    </message>
    <message>
        <source>Pairs by raw agreement</source>
        <translation>Cặp theo đồng thuận thô</translation>
    </message>
    <message>
        <source>Merge labels…</source>
        <translation>Gộp nhãn…</translation>
    </message>
    <message>
        <source>Pairs by F1 on words</source>
        <translation>Các cặp theo F1 trên từ</translation>
    </message>
    <message>
        <source>Pairs by F1 on whole spans</source>
        <translation>Các cặp theo F1 trên cả đoạn</translation>
    </message>
    <message>
        <source>Leave out the other labels</source>
        <translation>Bỏ các nhãn khác</translation>
    </message>
    <message>
        <source>Keep all labels apart</source>
        <translation>Giữ riêng mọi nhãn</translation>
    </message>
    <message>
        <source>Read the answers</source>
        <translation>Đọc các câu trả lời</translation>
    </message>
    <message>
        <source>Nothing to measure</source>
        <translation>Không có gì để đo</translation>
    </message>
    <message>
        <source>Nothing to break down yet</source>
        <translation>Chưa có gì để phân tích</translation>
    </message>
    <message>
        <source>Once two people have labelled the same posts, this page shows who differs from whom, and on which labels.</source>
        <translation>Khi hai người đã gán nhãn cùng các bài, trang này cho thấy ai khác ai và ở những nhãn nào.</translation>
    </message>
    <message>
        <source>Within each group</source>
        <translation>Trong từng tổ</translation>
    </message>
    <message>
        <source>In each phase</source>
        <translation>Trong từng đợt</translation>
    </message>
    <message>
        <source>Over time, in the order that the posts were answered</source>
        <translation>Theo thời gian, theo thứ tự trả lời các bài</translation>
    </message>
    <message>
        <source>Language models against the people&apos;s majority</source>
        <translation>Mô hình ngôn ngữ so với đa số người gán nhãn</translation>
    </message>
    <message numerus="yes">
        <source>Open its %Ln post(s)</source>
        <translation>
            <numerusform>Mở %Ln bài</numerusform>
        </translation>
    </message>
    <message>
        <source>Close answers get partial credit, by quadratic weights.</source>
        <translation>Câu trả lời gần nhau được tính một phần, theo trọng số bậc hai.</translation>
    </message>
    <message>
        <source>Alpha, %1</source>
        <translation>Alpha, %1</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha, with its 95% interval.</source>
        <translation>Alpha Krippendorff, với khoảng tin cậy 95%.</translation>
    </message>
    <message>
        <source>F1 on words</source>
        <translation>F1 theo từ</translation>
    </message>
    <message>
        <source>How often a word that one person marked has the same label from another.</source>
        <translation>Mức thường xuyên một từ do người này đánh dấu được người khác gán cùng nhãn.</translation>
    </message>
    <message>
        <source>F1 on whole spans</source>
        <translation>F1 theo cả đoạn</translation>
    </message>
    <message>
        <source>How often another person marked exactly the same span.</source>
        <translation>Mức thường xuyên người khác đánh dấu đúng cùng một đoạn.</translation>
    </message>
    <message>
        <source>Raw agreement</source>
        <translation>Đồng thuận thô</translation>
    </message>
    <message>
        <source>How often two answers are exactly the same.</source>
        <translation>Tần suất hai câu trả lời giống hệt nhau.</translation>
    </message>
    <message>
        <source>Fleiss&apos;s kappa</source>
        <translation>Kappa Fleiss</translation>
    </message>
    <message>
        <source>Agreement beyond chance, for many people.</source>
        <translation>Mức đồng thuận vượt trên ngẫu nhiên, cho nhiều người.</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa</source>
        <translation>Kappa Cohen</translation>
    </message>
    <message>
        <source>The mean over the pairs of people, each weighed by its posts.</source>
        <translation>Trung bình trên các cặp người, mỗi cặp có trọng số theo số bài.</translation>
    </message>
    <message>
        <source>Gwet&apos;s AC2</source>
        <translation>AC2 Gwet</translation>
    </message>
    <message>
        <source>Gwet&apos;s AC1</source>
        <translation>AC1 Gwet</translation>
    </message>
    <message>
        <source>Unlike the others it stays high when one label is rare, even if people differ on that label.</source>
        <translation>Khác các hệ số kia, hệ số này vẫn cao khi có một nhãn hiếm, kể cả khi mọi người bất đồng về nhãn đó.</translation>
    </message>
    <message>
        <source>%1
Posts: %2
F1 on words %3, alpha %4, F1 on whole spans %5</source>
        <translation>%1
Số bài: %2
F1 theo từ %3, alpha %4, F1 theo cả đoạn %5</translation>
    </message>
    <message>
        <source>%1
Posts: %2
Cohen&apos;s kappa %3, alpha %4, raw agreement %5</source>
        <translation>%1
Số bài: %2
Kappa Cohen %3, alpha %4, đồng thuận thô %5</translation>
    </message>
    <message>
        <source>Agreement of each pair</source>
        <translation>Độ đồng thuận của từng cặp</translation>
    </message>
    <message>
        <source>Who agrees with whom</source>
        <translation>Ai đồng thuận với ai</translation>
    </message>
    <message>
        <source>Each pair, on the posts that they share.</source>
        <translation>Từng cặp, trên các bài họ gán chung.</translation>
    </message>
    <message>
        <source>Two people gave “%1”</source>
        <translation>Hai người cùng gán “%1”</translation>
    </message>
    <message>
        <source>“%1” confused with “%2”</source>
        <translation>“%1” bị nhầm với “%2”</translation>
    </message>
    <message>
        <source>Labels given to the same post</source>
        <translation>Các nhãn gán cho cùng một bài</translation>
    </message>
    <message>
        <source>Which labels are confused</source>
        <translation>Những nhãn hay bị nhầm</translation>
    </message>
    <message>
        <source>Posts where one person gave one label, and another the other.</source>
        <translation>Các bài mà người này gán nhãn này, người kia gán nhãn kia.</translation>
    </message>
    <message>
        <source>Without %1</source>
        <translation>Không tính %1</translation>
    </message>
    <message>
        <source>Took the suggestion</source>
        <translation>Theo gợi ý</translation>
    </message>
    <message>
        <source>Where %1 overrode the suggestion</source>
        <translation>Các bài %1 không theo gợi ý</translation>
    </message>
    <message>
        <source>Disputed posts that %1 answered</source>
        <translation>Bài bất đồng mà %1 đã trả lời</translation>
    </message>
    <message>
        <source>With each person left out</source>
        <translation>Khi bỏ ra từng người</translation>
    </message>
    <message>
        <source>Where alpha rises, that person reads the guidelines differently.</source>
        <translation>Nếu alpha tăng, người đó hiểu hướng dẫn khác với mọi người.</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Số bài</translation>
    </message>
    <message>
        <source>%1, disputed posts first</source>
        <translation>%1, bài bất đồng xếp trước</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Tiêu chí</translation>
    </message>
    <message>
        <source>Against all other labels, as yes or no</source>
        <translation>So với mọi nhãn khác, dạng có hoặc không</translation>
    </message>
    <message>
        <source>Measure for pairs</source>
        <translation>Thước đo cho các cặp</translation>
    </message>
</context>
<context>
    <name>crivo::ui::CodebookEditorPage</name>
    <message>
        <source>Guidelines</source>
        <translation>Hướng dẫn</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Xem trước</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Nhập…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Xuất…</translation>
    </message>
    <message>
        <source>The draft cannot be saved</source>
        <translation>Không lưu được bản nháp</translation>
    </message>
    <message>
        <source>It will be lost when the project is closed, unless you publish it.</source>
        <translation>Bản nháp sẽ mất khi đóng dự án, trừ khi bạn công bố.</translation>
    </message>
    <message>
        <source>Leave anyway</source>
        <translation>Vẫn rời đi</translation>
    </message>
    <message>
        <source>When does this label apply, and when does it not?</source>
        <translation>Khi nào dùng nhãn này, và khi nào không?</translation>
    </message>
    <message>
        <source>What is the study about, and what holds for every question?</source>
        <translation>Nghiên cứu về điều gì, và điều gì áp dụng cho mọi câu hỏi?</translation>
    </message>
    <message>
        <source>The question that annotators answer</source>
        <translation>Câu hỏi mà người gán nhãn trả lời</translation>
    </message>
    <message>
        <source>Two leads changed the same lines of: %1. Both versions are there, between &lt;&lt;&lt;&lt;&lt;&lt;&lt; and &gt;&gt;&gt;&gt;&gt;&gt;&gt;. Keep what you want, and delete the rest. Until then annotators see the second.</source>
        <translation>Hai trưởng nhóm đã sửa cùng các dòng của: %1. Cả hai bản đều nằm giữa &lt;&lt;&lt;&lt;&lt;&lt;&lt; và &gt;&gt;&gt;&gt;&gt;&gt;&gt;. Hãy giữ phần bạn muốn và xóa phần còn lại. Trong lúc đó, người gán nhãn thấy bản thứ hai.</translation>
    </message>
    <message>
        <source>Annotators see this version.</source>
        <translation>Người gán nhãn thấy phiên bản này.</translation>
    </message>
    <message>
        <source>Draft, not saved yet.</source>
        <translation>Bản nháp, chưa lưu.</translation>
    </message>
    <message>
        <source>Draft saved. Only you see it.</source>
        <translation>Đã lưu bản nháp. Chỉ bạn thấy nó.</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>Chưa lưu.</translation>
    </message>
    <message>
        <source>Published. Annotators are shown what changed.</source>
        <translation>Đã công bố. Người gán nhãn sẽ thấy những gì đã đổi.</translation>
    </message>
    <message>
        <source>Send earlier posts back…</source>
        <translation>Trả lại các bài trước…</translation>
    </message>
    <message>
        <source>Discard the draft?</source>
        <translation>Bỏ bản nháp?</translation>
    </message>
    <message>
        <source>Your changes to all sections will be lost.</source>
        <translation>Thay đổi của bạn ở mọi mục sẽ mất.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Bỏ đi</translation>
    </message>
    <message>
        <source>Import a codebook</source>
        <translation>Nhập sổ tay</translation>
    </message>
    <message>
        <source>Markdown and Word (*.md *.markdown *.txt *.docx);;All files (*)</source>
        <translation>Markdown và Word (*.md *.markdown *.txt *.docx);;Mọi tệp (*)</translation>
    </message>
    <message>
        <source>Replace your changes?</source>
        <translation>Thay thế các thay đổi của bạn?</translation>
    </message>
    <message>
        <source>The file has text for sections that you have edited in this draft.</source>
        <translation>Tệp có nội dung cho các mục bạn đã sửa trong bản nháp này.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Thay thế</translation>
    </message>
    <message>
        <source>Quote the examples, which are real posts</source>
        <translation>Trích các ví dụ, vốn là bài đăng thật</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Định dạng</translation>
    </message>
    <message>
        <source>A web page, for printing or for Word</source>
        <translation>Trang web, để in hoặc dùng với Word</translation>
    </message>
    <message>
        <source>Export the codebook</source>
        <translation>Xuất sổ tay</translation>
    </message>
    <message>
        <source>The published version is exported, ready for a paper&apos;s appendix.</source>
        <translation>Phiên bản đã công bố được xuất ra, dùng ngay được cho phụ lục bài báo.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Đã lưu %1.</translation>
    </message>
    <message>
        <source>Remove an example</source>
        <translation>Bỏ một ví dụ</translation>
    </message>
    <message>
        <source>The ruling on the post stays.</source>
        <translation>Phán quyết về bài vẫn giữ nguyên.</translation>
    </message>
    <message>
        <source>Add an example…</source>
        <translation>Thêm ví dụ…</translation>
    </message>
    <message>
        <source>Remove one…</source>
        <translation>Bỏ ví dụ…</translation>
    </message>
    <message>
        <source>Discard the draft…</source>
        <translation>Bỏ bản nháp…</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Công bố</translation>
    </message>
</context>
<context>
    <name>crivo::ui::CodebookPane</name>
    <message>
        <source>Search the codebook</source>
        <translation>Tìm trong sổ tay</translation>
    </message>
    <message>
        <source>Please read the codebook before you start.</source>
        <translation>Vui lòng đọc sổ tay trước khi bắt đầu.</translation>
    </message>
    <message>
        <source>The codebook has changed.</source>
        <translation>Sổ tay đã thay đổi.</translation>
    </message>
    <message>
        <source>I have read it</source>
        <translation>Tôi đã đọc</translation>
    </message>
    <message>
        <source>Codebook</source>
        <translation>Sổ tay</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ComparePage</name>
    <message>
        <source>Compare</source>
        <translation>So sánh</translation>
    </message>
    <message>
        <source>Comparing. You can go on working.</source>
        <translation>Đang so sánh. Bạn có thể làm việc tiếp.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Dừng</translation>
    </message>
    <message>
        <source>Go back to Crivo&apos;s filter</source>
        <translation>Về bộ lọc của Crivo</translation>
    </message>
    <message>
        <source>Nothing has been compared yet</source>
        <translation>Chưa có so sánh nào</translation>
    </message>
    <message>
        <source>Once some posts have gold labels, press Compare to cross-validate the usual methods on them. You get baselines for a paper, and the best model for its cost.</source>
        <translation>Khi một số bài đã có nhãn chuẩn, hãy nhấn So sánh để kiểm chứng chéo các phương pháp thông dụng trên đó. Bạn sẽ có kết quả cơ sở cho bài báo, và mô hình tốt nhất so với chi phí.</translation>
    </message>
    <message>
        <source>Not every method could run. The reasons are below the tables.</source>
        <translation>Có phương pháp không chạy được. Lý do nằm bên dưới các bảng.</translation>
    </message>
    <message>
        <source>The difference in macro-F1, and its p-value after Bonferroni&apos;s correction. A star marks those below 0.05.</source>
        <translation>Chênh lệch macro-F1 và giá trị p sau hiệu chỉnh Bonferroni. Dấu sao đánh dấu các giá trị dưới 0,05.</translation>
    </message>
    <message>
        <source>%1 is the project&apos;s filter.</source>
        <translation>%1 là bộ lọc của dự án.</translation>
    </message>
    <message>
        <source>Stopped. The folds that were finished are kept.</source>
        <translation>Đã dừng. Các fold đã xong vẫn được giữ.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Tiếp tục</translation>
    </message>
    <message>
        <source>%1 That training has begun.</source>
        <translation>%1 Lần huấn luyện đó đã bắt đầu.</translation>
    </message>
    <message>
        <source>Export the comparison</source>
        <translation>Xuất kết quả so sánh</translation>
    </message>
    <message>
        <source>Markdown (*.md);;LaTeX (*.tex);;CSV (*.csv)</source>
        <translation>Markdown (*.md);;LaTeX (*.tex);;CSV (*.csv)</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Đã lưu thành %1.</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Tiêu chí</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Xuất…</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>So sánh…</translation>
    </message>
    <message>
        <source>Add to the ensemble</source>
        <translation>Thêm vào tổ hợp</translation>
    </message>
    <message>
        <source>Use as the filter</source>
        <translation>Dùng làm bộ lọc</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ComparisonDialog</name>
    <message>
        <source>Compare methods</source>
        <translation>So sánh phương pháp</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Phương pháp</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Quy trình</translation>
    </message>
    <message>
        <source>Pretrained parts</source>
        <translation>Tiền huấn luyện</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Bắt đầu</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Methods to compare</source>
        <translation>Phương pháp cần so sánh</translation>
    </message>
    <message>
        <source>Additions</source>
        <translation>Phần bổ sung</translation>
    </message>
    <message>
        <source>Try each of these methods,</source>
        <translation>Thử từng phương pháp này,</translation>
    </message>
    <message>
        <source>alone and with each of these additions.</source>
        <translation>riêng lẻ và với từng phần bổ sung này.</translation>
    </message>
    <message>
        <source>To compare. You can edit it, and join several additions, as in lr+pairs+threshold.</source>
        <translation>Danh sách sẽ so sánh. Bạn có thể sửa và ghép nhiều phần bổ sung, như lr+pairs+threshold.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Tìm kiếm</translation>
    </message>
    <message>
        <source>A small grid</source>
        <translation>Lưới nhỏ</translation>
    </message>
    <message>
        <source>Bayesian optimisation</source>
        <translation>Tối ưu hóa Bayes</translation>
    </message>
    <message>
        <source> s in each fold</source>
        <translation> giây mỗi fold</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Bài đăng</translation>
    </message>
    <message>
        <source>Label to find</source>
        <translation>Nhãn cần tìm</translation>
    </message>
    <message>
        <source>Each of them</source>
        <translation>Từng nhãn</translation>
    </message>
    <message>
        <source>Learn from</source>
        <translation>Học từ</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Mọi người</translation>
    </message>
    <message>
        <source>Train on</source>
        <translation>Huấn luyện trên</translation>
    </message>
    <message>
        <source>All imports</source>
        <translation>Mọi lần nhập</translation>
    </message>
    <message>
        <source>Test on</source>
        <translation>Kiểm thử trên</translation>
    </message>
    <message>
        <source>Let threads be split between folds</source>
        <translation>Cho phép tách luồng giữa các fold</translation>
    </message>
    <message>
        <source>Also test on posts that a model picked</source>
        <translation>Kiểm thử cả trên bài do mô hình chọn</translation>
    </message>
    <message>
        <source>Cross-validation</source>
        <translation>Kiểm chứng chéo</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Số fold</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Số lần lặp</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Tune by</source>
        <translation>Dò tham số bằng</translation>
    </message>
    <message>
        <source>Time to tune</source>
        <translation>Thời gian dò</translation>
    </message>
    <message>
        <source>Do not reuse earlier runs</source>
        <translation>Không dùng lại các lần chạy trước</translation>
    </message>
    <message>
        <source>A checkpoint is a name on the Hugging Face hub, or a folder. If a chosen method needs one that is not on this machine, it is downloaded, which can take a gigabyte.</source>
        <translation>Checkpoint là một tên trên hub Hugging Face hoặc một thư mục. Nếu phương pháp đã chọn cần checkpoint chưa có trên máy này, nó sẽ được tải về, có thể tốn tới một gigabyte.</translation>
    </message>
    <message>
        <source>BERT</source>
        <translation>BERT</translation>
    </message>
    <message>
        <source>Such as google-bert/bert-base-multilingual-cased</source>
        <translation>Ví dụ google-bert/bert-base-multilingual-cased</translation>
    </message>
    <message>
        <source>RoBERTa</source>
        <translation>RoBERTa</translation>
    </message>
    <message>
        <source>Such as FacebookAI/xlm-roberta-base</source>
        <translation>Ví dụ FacebookAI/xlm-roberta-base</translation>
    </message>
    <message>
        <source>Word vectors</source>
        <translation>Vectơ từ</translation>
    </message>
    <message>
        <source>A GloVe or fastText file. Left empty, they are trained on the posts</source>
        <translation>Tệp GloVe hoặc fastText. Để trống thì sẽ học từ các bài đăng</translation>
    </message>
    <message>
        <source>Parts of speech</source>
        <translation>Từ loại</translation>
    </message>
    <message>
        <source>From no column</source>
        <translation>Không lấy từ cột nào</translation>
    </message>
    <message>
        <source>Tagger</source>
        <translation>Bộ gán từ loại</translation>
    </message>
    <message>
        <source>A token-classification checkpoint, in place of a column</source>
        <translation>Checkpoint phân loại token, dùng thay cho một cột</translation>
    </message>
    <message>
        <source>Tick at least one method.</source>
        <translation>Hãy chọn ít nhất một phương pháp.</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ComparisonJob</name>
    <message>
        <source>comparing methods, %1</source>
        <translation>đang so sánh phương pháp, %1</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ConversationOptions</name>
    <message>
        <source>Context is shown above its replies, and is never labelled or counted.</source>
        <translation>Ngữ cảnh hiện phía trên các bài trả lời nó, và không bao giờ được gán nhãn hay đếm.</translation>
    </message>
    <message>
        <source>Value that marks context</source>
        <translation>Giá trị đánh dấu ngữ cảnh</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Giá trị</translation>
    </message>
    <message>
        <source>Each row replies to the one before it in its thread.</source>
        <translation>Mỗi hàng trả lời hàng đứng trước trong cùng luồng.</translation>
    </message>
    <message>
        <source>List of turns</source>
        <translation>Danh sách lượt lời</translation>
    </message>
    <message>
        <source>Field with a list of turns</source>
        <translation>Trường chứa danh sách lượt lời</translation>
    </message>
    <message>
        <source>Context only</source>
        <translation>Chỉ là ngữ cảnh</translation>
    </message>
    <message>
        <source>As the file marks it</source>
        <translation>Theo đánh dấu trong tệp</translation>
    </message>
    <message>
        <source>No rows</source>
        <translation>Không hàng nào</translation>
    </message>
    <message>
        <source>Rows with no label</source>
        <translation>Hàng không có nhãn</translation>
    </message>
    <message>
        <source>All but the last turn</source>
        <translation>Mọi lượt lời trừ lượt cuối</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>Mọi hàng</translation>
    </message>
    <message>
        <source>Rows where “%1” is</source>
        <translation>Hàng có “%1” là</translation>
    </message>
    <message>
        <source>Threads are in order</source>
        <translation>Các luồng đã đúng thứ tự</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ConversationView</name>
    <message>
        <source>Show the whole conversation</source>
        <translation>Hiện cả cuộc trò chuyện</translation>
    </message>
    <message>
        <source>Earlier in the conversation</source>
        <translation>Trước đó trong cuộc trò chuyện</translation>
    </message>
</context>
<context>
    <name>crivo::ui::CostChart</name>
    <message>
        <source>Macro-F1 against time</source>
        <translation>Macro-F1 theo thời gian chạy</translation>
    </message>
    <message>
        <source>%1: macro-F1 %2 ± %3, in %4 processor seconds</source>
        <translation>%1: macro-F1 %2 ± %3, trong %4 giây CPU</translation>
    </message>
    <message>
        <source>Macro-F1</source>
        <translation>Macro-F1</translation>
    </message>
    <message>
        <source>Processor seconds</source>
        <translation>Giây CPU</translation>
    </message>
    <message>
        <source>Best for their time</source>
        <translation>Tốt nhất so với thời gian</translation>
    </message>
</context>
<context>
    <name>crivo::ui::DeepOptionsDialog</name>
    <message>
        <source>Options of the ensemble</source>
        <translation>Tùy chọn của tổ hợp</translation>
    </message>
    <message>
        <source>GloVe or fastText file for the CNN</source>
        <translation>Tệp GloVe hoặc fastText cho CNN</translation>
    </message>
    <message>
        <source>Trained on the posts</source>
        <translation>Học từ các bài đăng</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Duyệt…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
    <message>
        <source>Restore the defaults</source>
        <translation>Khôi phục mặc định</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
</context>
<context>
    <name>crivo::ui::DesignForm</name>
    <message>
        <source>If every post has</source>
        <translation>Nếu mỗi bài có</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Gán chung</translation>
    </message>
    <message>
        <source>The share of the posts that more than one person reads. Agreement is measured on these.</source>
        <translation>Tỷ lệ bài có hơn một người đọc. Độ đồng thuận được đo trên các bài này.</translation>
    </message>
    <message>
        <source>A post on which no answer has a majority goes to one more annotator. That answer counts for gold, and not for agreement.</source>
        <translation>Bài không có câu trả lời nào chiếm đa số sẽ được giao thêm cho một người. Câu trả lời đó tính vào nhãn chuẩn, không tính vào độ đồng thuận.</translation>
    </message>
    <message>
        <source>Groups to mix</source>
        <translation>Các tổ cần trộn</translation>
    </message>
    <message>
        <source>Each post&apos;s readers come from the ticked groups as evenly as possible. People in none of them count as one more group.</source>
        <translation>Người đọc mỗi bài được lấy đều nhất có thể từ các tổ đã chọn. Những người không thuộc tổ nào trong đó được tính là một tổ nữa.</translation>
    </message>
    <message>
        <source>read by</source>
        <translation>được đọc bởi</translation>
    </message>
    <message>
        <source>Mix groups</source>
        <translation>Trộn tổ</translation>
    </message>
    <message>
        <source>%L1 people</source>
        <translation>%L1 người</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>mọi người</translation>
    </message>
    <message>
        <source>Readers for each of those posts</source>
        <translation>Số người đọc mỗi bài đó</translation>
    </message>
    <message>
        <source>One more reader where they disagree</source>
        <translation>Thêm một người đọc khi bất đồng</translation>
    </message>
</context>
<context>
    <name>crivo::ui::DimensionEditor</name>
    <message>
        <source>The marked words are the reasons for this answer, and help its model to learn.</source>
        <translation>Các từ được đánh dấu là lý do cho câu trả lời này, và giúp mô hình của nó học.</translation>
    </message>
    <message>
        <source>No longer asked. Its answers are kept and exported.</source>
        <translation>Không còn được hỏi. Các câu trả lời vẫn được giữ và xuất.</translation>
    </message>
    <message>
        <source>The question that annotators answer</source>
        <translation>Câu hỏi mà người gán nhãn trả lời</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Guideline</source>
        <translation>Hướng dẫn</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>Khi nào hỏi</translation>
    </message>
    <message>
        <source>Explains</source>
        <translation>Giải thích cho</translation>
    </message>
    <message>
        <source>Edit it in the codebook.</source>
        <translation>Hãy sửa trong sổ tay.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Không có</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 là %2</translation>
    </message>
    <message>
        <source> or </source>
        <translation> hoặc </translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Luôn hỏi</translation>
    </message>
    <message>
        <source>When %1</source>
        <translation>Khi %1</translation>
    </message>
    <message>
        <source>, and </source>
        <translation>, và </translation>
    </message>
    <message>
        <source>When %1 is %2</source>
        <translation>Khi %1 là %2</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Kiểu</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>Ngừng dùng</translation>
    </message>
    <message>
        <source>Annotators answer in their own words.</source>
        <translation>Người gán nhãn trả lời bằng lời của mình.</translation>
    </message>
</context>
<context>
    <name>crivo::ui::EncoderBar</name>
    <message>
        <source>Download…</source>
        <translation>Tải về…</translation>
    </message>
    <message>
        <source>Go on embedding</source>
        <translation>Nhúng tiếp</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Chọn…</translation>
    </message>
    <message>
        <source>Try a text…</source>
        <translation>Thử một văn bản…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>The trainer&apos;s progress</source>
        <translation>Tiến độ huấn luyện</translation>
    </message>
    <message>
        <source>No pretrained encoder</source>
        <translation>Không có bộ mã hóa tiền huấn luyện</translation>
    </message>
    <message>
        <source>An encoder knows what words mean before your first label, so the models need far fewer labels. Without one, the ensemble learns from the project&apos;s own words.</source>
        <translation>Bộ mã hóa biết nghĩa của từ ngay trước nhãn đầu tiên của bạn, nên các mô hình cần ít nhãn hơn nhiều. Nếu không có, tổ hợp sẽ học từ chính từ ngữ của dự án.</translation>
    </message>
    <message>
        <source>The project&apos;s encoder is not on this machine. Training needs it, and labelling does not.</source>
        <translation>Máy này chưa có bộ mã hóa của dự án. Huấn luyện cần đến nó, còn gán nhãn thì không.</translation>
    </message>
    <message>
        <source>Encoder · %L1 of %L2 posts embedded</source>
        <translation>Bộ mã hóa · đã nhúng %L1/%L2 bài</translation>
    </message>
    <message>
        <source>Choose an encoder</source>
        <translation>Chọn bộ mã hóa</translation>
    </message>
    <message>
        <source>It must be of the BERT, DistilBERT, RoBERTa, XLM-R, CamemBERT, MPNet or ModernBERT family.</source>
        <translation>Nó phải thuộc họ BERT, DistilBERT, RoBERTa, XLM-R, CamemBERT, MPNet hoặc ModernBERT.</translation>
    </message>
    <message>
        <source>A model on huggingface.co</source>
        <translation>Mô hình trên huggingface.co</translation>
    </message>
    <message>
        <source>A folder on this machine</source>
        <translation>Thư mục trên máy này</translation>
    </message>
    <message>
        <source>No encoder</source>
        <translation>Không dùng bộ mã hóa</translation>
    </message>
    <message>
        <source>The model&apos;s name</source>
        <translation>Tên mô hình</translation>
    </message>
    <message>
        <source>Change the encoder?</source>
        <translation>Đổi bộ mã hóa?</translation>
    </message>
    <message>
        <source>The posts will be embedded again, and any tuning is dropped. Labels, certificates and the models&apos; history stay as they are.</source>
        <translation>Các bài sẽ được nhúng lại, và mọi tinh chỉnh bị bỏ. Nhãn, chứng nhận và lịch sử mô hình vẫn giữ nguyên.</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Đổi</translation>
    </message>
    <message>
        <source>Changing the encoder</source>
        <translation>Đang đổi bộ mã hóa</translation>
    </message>
    <message>
        <source>Try a text</source>
        <translation>Thử một văn bản</translation>
    </message>
    <message>
        <source>See what the encoder says of a text before it has any of your labels.</source>
        <translation>Xem bộ mã hóa đánh giá một văn bản ra sao khi chưa có nhãn nào của bạn.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Asking for the size of the download</source>
        <translation>Đang hỏi dung lượng cần tải</translation>
    </message>
    <message>
        <source>Download the encoder</source>
        <translation>Tải bộ mã hóa</translation>
    </message>
    <message>
        <source>%1 is a download of %2. No post leaves this machine.</source>
        <translation>%1 cần tải về %2. Không bài đăng nào rời khỏi máy này.</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Tải về</translation>
    </message>
    <message>
        <source>Start from Crivo&apos;s model of abuse</source>
        <translation>Khởi đầu từ mô hình nhận diện lời lăng mạ của Crivo</translation>
    </message>
</context>
<context>
    <name>crivo::ui::EnsemblePage</name>
    <message>
        <source>Ensemble</source>
        <translation>Tổ hợp</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Huấn luyện</translation>
    </message>
    <message>
        <source>Use this model</source>
        <translation>Dùng mô hình này</translation>
    </message>
    <message>
        <source>Use the filter alone</source>
        <translation>Chỉ dùng bộ lọc</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Tùy chọn…</translation>
    </message>
    <message>
        <source>No deep model yet</source>
        <translation>Chưa có mô hình sâu</translation>
    </message>
    <message>
        <source>Train one once you have a few hundred labels. It takes some minutes, and you can go on labelling meanwhile.</source>
        <translation>Hãy huấn luyện khi bạn đã có vài trăm nhãn. Việc này mất ít phút, và trong lúc đó bạn vẫn gán nhãn được.</translation>
    </message>
    <message>
        <source>Members compared, by macro-F1</source>
        <translation>So sánh thành viên theo macro-F1</translation>
    </message>
    <message>
        <source>What the ensemble confuses</source>
        <translation>Những nhãn tổ hợp hay nhầm</translation>
    </message>
    <message>
        <source>Click a cell to see its posts.</source>
        <translation>Nhấp vào một ô để xem các bài.</translation>
    </message>
    <message>
        <source>Model %L1 · %2 · %L3 labels</source>
        <translation>Mô hình %L1 · %2 · %L3 nhãn</translation>
    </message>
    <message>
        <source>%1 · in use</source>
        <translation>%1 · đang dùng</translation>
    </message>
    <message>
        <source>This model is damaged, and the suggestions do without it. Train again.</source>
        <translation>Mô hình này bị hỏng nên không được dùng để gợi ý. Hãy huấn luyện lại.</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>Thành viên</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Trọng số</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Kết hợp</translation>
    </message>
    <message>
        <source>Pseudo-labels</source>
        <translation>Nhãn giả</translation>
    </message>
    <message>
        <source>Labels only</source>
        <translation>Chỉ nhãn thật</translation>
    </message>
    <message>
        <source>Round %L1</source>
        <translation>Vòng %L1</translation>
    </message>
    <message>
        <source>none</source>
        <translation>không có</translation>
    </message>
    <message>
        <source>Gold ↓  Predicted →</source>
        <translation>Chuẩn ↓  Dự đoán →</translation>
    </message>
    <message>
        <source>Posts whose gold is “%1”, and for which the ensemble predicted “%2”.</source>
        <translation>Các bài có nhãn chuẩn là “%1” mà tổ hợp dự đoán là “%2”.</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Tiêu chí</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Mô hình</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ExportPage</name>
    <message>
        <source>Export</source>
        <translation>Xuất</translation>
    </message>
    <message>
        <source>Estimates, the report and the models follow it too.</source>
        <translation>Các ước lượng, báo cáo và mô hình cũng theo quy tắc này.</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Nội dung</translation>
    </message>
    <message>
        <source>JSON Lines, for training</source>
        <translation>JSON Lines, để huấn luyện</translation>
    </message>
    <message>
        <source>Parquet, for large corpora</source>
        <translation>Parquet, cho ngữ liệu lớn</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Sổ làm việc Excel</translation>
    </message>
    <message>
        <source>File to write</source>
        <translation>Tệp cần ghi</translation>
    </message>
    <message>
        <source>For authors, mentions and annotators. Links, e-mail addresses and the source&apos;s other columns are left out. A post can still be found by its words or id.</source>
        <translation>Cho tác giả, người được nhắc tên và người gán nhãn. Liên kết, địa chỉ email và các cột khác của nguồn bị lược bỏ. Vẫn có thể tìm ra một bài qua từ ngữ hoặc id của nó.</translation>
    </message>
    <message>
        <source>Many platforms forbid passing on the text of posts.</source>
        <translation>Nhiều nền tảng cấm chia sẻ lại văn bản của bài đăng.</translation>
    </message>
    <message>
        <source>Into files for training, validation and test. Threads and duplicates stay together.</source>
        <translation>Thành các tệp huấn luyện, kiểm chứng và kiểm thử. Bài cùng luồng và bài trùng luôn đi với nhau.</translation>
    </message>
    <message>
        <source>% to validate</source>
        <translation>% kiểm chứng</translation>
    </message>
    <message>
        <source>Share for validation</source>
        <translation>Tỷ lệ để kiểm chứng</translation>
    </message>
    <message>
        <source>% to test</source>
        <translation>% kiểm thử</translation>
    </message>
    <message>
        <source>Share for testing</source>
        <translation>Tỷ lệ để kiểm thử</translation>
    </message>
    <message>
        <source>Choose a file of posts</source>
        <translation>Chọn tệp bài đăng</translation>
    </message>
    <message>
        <source>Run the model</source>
        <translation>Chạy mô hình</translation>
    </message>
    <message>
        <source>Which column holds the posts&apos; text?</source>
        <translation>Cột nào chứa văn bản của các bài?</translation>
    </message>
    <message>
        <source>Save the predictions</source>
        <translation>Lưu các dự đoán</translation>
    </message>
    <message>
        <source>Predicting</source>
        <translation>Đang dự đoán</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Cách xuất</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Chọn…</translation>
    </message>
    <message>
        <source>Where the gold labels come from</source>
        <translation>Nguồn gốc của nhãn chuẩn</translation>
    </message>
    <message>
        <source>When votes differ</source>
        <translation>Khi phiếu khác nhau</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>Xuất ra</translation>
    </message>
    <message>
        <source>The project has imported %1, and an export may not hold all that it does.</source>
        <translation>Dự án đã nhập %1, và bản xuất có thể không chứa hết nội dung của tệp đó.</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>Thay thế tệp?</translation>
    </message>
    <message>
        <source>This already exists:
%1</source>
        <translation>Tệp này đã tồn tại:
%1</translation>
    </message>
    <message>
        <source>Run the model over a file…</source>
        <translation>Chạy mô hình trên một tệp…</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>Otherwise CSV puts an apostrophe before cells that a spreadsheet would run. For training a model, use this or another format.</source>
        <translation>Nếu không, CSV thêm dấu nháy đơn trước các ô mà bảng tính sẽ thực thi. Để huấn luyện mô hình, hãy dùng tùy chọn này hoặc định dạng khác.</translation>
    </message>
    <message>
        <source>Tables (%1)</source>
        <translation>Bảng (%1)</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Thay thế</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Đang xuất</translation>
    </message>
    <message>
        <source>Saved in %1</source>
        <translation>Đã lưu trong %1</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Đã lưu %1</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Định dạng</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Tiêu chí</translation>
    </message>
    <message>
        <source>Leave every cell exactly as it is</source>
        <translation>Giữ nguyên mọi ô</translation>
    </message>
    <message>
        <source>Replace names with pseudonyms</source>
        <translation>Thay tên bằng bí danh</translation>
    </message>
    <message>
        <source>Leave out the text, and give ids only</source>
        <translation>Bỏ văn bản, chỉ đưa id</translation>
    </message>
    <message>
        <source>Add machine labels, marked as such</source>
        <translation>Thêm nhãn máy, có đánh dấu rõ</translation>
    </message>
    <message>
        <source>Add each label&apos;s share of the votes</source>
        <translation>Thêm tỷ lệ phiếu của từng nhãn</translation>
    </message>
    <message>
        <source>Add tokens and BIO tags for the spans</source>
        <translation>Thêm token và thẻ BIO cho các đoạn</translation>
    </message>
    <message>
        <source>Split, holding out</source>
        <translation>Chia tập, giữ riêng</translation>
    </message>
    <message>
        <source>Gold rule</source>
        <translation>Quy tắc nhãn chuẩn</translation>
    </message>
</context>
<context>
    <name>crivo::ui::FeedbackCard</name>
    <message>
        <source>Continue</source>
        <translation>Tiếp tục</translation>
    </message>
</context>
<context>
    <name>crivo::ui::FileStep</name>
    <message>
        <source>Keep as is</source>
        <translation>Giữ nguyên</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Văn bản</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Reply to</source>
        <translation>Trả lời cho</translation>
    </message>
    <message>
        <source>Thread</source>
        <translation>Luồng</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Tiêu đề</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Tác giả</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Ngày</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Người gán</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Nhãn</translation>
    </message>
    <message>
        <source>0/1 for a label</source>
        <translation>0/1 cho một nhãn</translation>
    </message>
    <message>
        <source>Turn number</source>
        <translation>Số lượt lời</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Ngữ cảnh</translation>
    </message>
    <message>
        <source>Spans</source>
        <translation>Các đoạn</translation>
    </message>
    <message>
        <source>Free text</source>
        <translation>Văn bản tự do</translation>
    </message>
    <message>
        <source>Drop a file here, or choose one</source>
        <translation>Thả tệp vào đây hoặc chọn một tệp</translation>
    </message>
    <message>
        <source>File of posts</source>
        <translation>Tệp bài đăng</translation>
    </message>
    <message>
        <source>Prefix for ids</source>
        <translation>Tiền tố cho id</translation>
    </message>
    <message>
        <source>Keeps apart sources whose ids clash.</source>
        <translation>Tách riêng các nguồn có id trùng nhau.</translation>
    </message>
    <message>
        <source>Check that each column has the right role. Only the text is needed.</source>
        <translation>Hãy kiểm tra mỗi cột đã đúng vai trò chưa. Chỉ văn bản là bắt buộc.</translation>
    </message>
    <message>
        <source>The column “%1” seems to hold spans.</source>
        <translation>Cột “%1” có vẻ chứa các đoạn.</translation>
    </message>
    <message>
        <source>There is no such column</source>
        <translation>Không có cột như vậy</translation>
    </message>
    <message>
        <source>The corpus to borrow</source>
        <translation>Ngữ liệu cần mượn</translation>
    </message>
    <message>
        <source>Your posts</source>
        <translation>Bài đăng của bạn</translation>
    </message>
    <message>
        <source>Check which column has the text, and which the labels.</source>
        <translation>Hãy kiểm tra cột nào chứa văn bản và cột nào chứa nhãn.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Chọn…</translation>
    </message>
    <message>
        <source>0/1 columns</source>
        <translation>Cột 0/1</translation>
    </message>
    <message>
        <source>Choose files of posts</source>
        <translation>Chọn các tệp bài đăng</translation>
    </message>
    <message>
        <source>Which column has the posts? Choose “Text” above it.</source>
        <translation>Cột nào chứa bài đăng? Hãy chọn “Văn bản” phía trên cột đó.</translation>
    </message>
    <message>
        <source>The column “%1” seems to hold labels.</source>
        <translation>Cột “%1” có vẻ chứa nhãn.</translation>
    </message>
    <message>
        <source>Use them</source>
        <translation>Dùng các nhãn này</translation>
    </message>
    <message>
        <source>Import them too</source>
        <translation>Nhập cả nhãn</translation>
    </message>
    <message>
        <source>Columns that hold only 0 and 1: %1. Each may stand for a label.</source>
        <translation>Các cột chỉ chứa 0 và 1: %1. Mỗi cột có thể ứng với một nhãn.</translation>
    </message>
    <message>
        <source>Which column has the labels? Choose “Labels” above it.</source>
        <translation>Cột nào chứa nhãn? Hãy chọn “Nhãn” phía trên cột đó.</translation>
    </message>
    <message>
        <source>Ignore these ids</source>
        <translation>Bỏ qua các id này</translation>
    </message>
    <message>
        <source>Keep these ids</source>
        <translation>Giữ các id này</translation>
    </message>
    <message>
        <source>Choose a file of posts</source>
        <translation>Chọn tệp bài đăng</translation>
    </message>
    <message>
        <source>Files of posts (%1);;All files (*)</source>
        <translation>Tệp bài đăng (%1);;Mọi tệp (*)</translation>
    </message>
</context>
<context>
    <name>crivo::ui::FilterBar</name>
    <message>
        <source>Search for words, an &quot;exact phrase&quot;, an author or an id</source>
        <translation>Tìm từ, &quot;cụm từ chính xác&quot;, tác giả hoặc id</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Tìm kiếm</translation>
    </message>
    <message>
        <source>Answers that you later give to posts seen like this no longer count as blind, and are left out of agreement.</source>
        <translation>Sau khi xem bài theo cách này, câu trả lời của bạn cho các bài đó không còn là độc lập và không được tính vào độ đồng thuận.</translation>
    </message>
    <message>
        <source>Any state</source>
        <translation>Mọi trạng thái</translation>
    </message>
    <message>
        <source>Not labelled</source>
        <translation>Chưa gán nhãn</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Đã gán nhãn</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Đã bỏ qua</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Không rõ</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>Đã gỡ nhãn</translation>
    </message>
    <message>
        <source>With a note</source>
        <translation>Có ghi chú</translation>
    </message>
    <message>
        <source>Any score</source>
        <translation>Mọi điểm</translation>
    </message>
    <message>
        <source>75% or more</source>
        <translation>Từ 75%</translation>
    </message>
    <message>
        <source>50% or more</source>
        <translation>Từ 50%</translation>
    </message>
    <message>
        <source>25% to 75%</source>
        <translation>25% đến 75%</translation>
    </message>
    <message>
        <source>Up to 25%</source>
        <translation>Tối đa 25%</translation>
    </message>
    <message>
        <source>As imported</source>
        <translation>Thứ tự nhập</translation>
    </message>
    <message>
        <source>Highest score first</source>
        <translation>Điểm cao trước</translation>
    </message>
    <message>
        <source>Lowest score first</source>
        <translation>Điểm thấp trước</translation>
    </message>
    <message>
        <source>Show scores and everyone&apos;s answers</source>
        <translation>Hiện điểm và mọi câu trả lời</translation>
    </message>
    <message>
        <source>Show scores</source>
        <translation>Hiện điểm</translation>
    </message>
    <message>
        <source>Any label</source>
        <translation>Mọi nhãn</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>Bất kỳ ai</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Trạng thái</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Nhãn</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Người gán nhãn</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Điểm</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Thứ tự</translation>
    </message>
</context>
<context>
    <name>crivo::ui::FreeTextField</name>
    <message>
        <source>Ctrl+Enter saves, and Esc leaves this field</source>
        <translation>Ctrl+Enter để lưu, Esc để rời ô này</translation>
    </message>
</context>
<context>
    <name>crivo::ui::HeadStartPage</name>
    <message>
        <source>Head start</source>
        <translation>Tạo đà</translation>
    </message>
    <message>
        <source>What helps</source>
        <translation>Điều gì giúp ích</translation>
    </message>
    <message>
        <source>Borrowed corpora</source>
        <translation>Ngữ liệu mượn</translation>
    </message>
    <message>
        <source>Borrow a corpus…</source>
        <translation>Mượn ngữ liệu…</translation>
    </message>
    <message>
        <source>Synonyms come from word vectors.</source>
        <translation>Từ đồng nghĩa lấy từ vectơ từ.</translation>
    </message>
    <message>
        <source>Synonyms come from %1.</source>
        <translation>Từ đồng nghĩa lấy từ %1.</translation>
    </message>
    <message>
        <source>Thesaurus…</source>
        <translation>Từ đồng nghĩa…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Gỡ</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>Ngữ liệu</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Số bài</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Trọng số</translation>
    </message>
    <message>
        <source>In-domain</source>
        <translation>Cùng miền</translation>
    </message>
    <message>
        <source>Cross-domain</source>
        <translation>Khác miền</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Từ %1</translation>
    </message>
    <message>
        <source>The encoder will learn from the borrowed corpora. That takes some minutes, and you can go on labelling. The result is kept only if it predicts your own labels no worse.</source>
        <translation>Bộ mã hóa sẽ học từ các ngữ liệu mượn. Việc này mất vài phút, và bạn vẫn có thể gán nhãn tiếp. Kết quả chỉ được giữ nếu nó dự đoán nhãn của bạn không kém hơn.</translation>
    </message>
    <message>
        <source>Extra training data to try</source>
        <translation>Dữ liệu huấn luyện bổ sung để thử</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>The first few hundred labels cost the most. With a labelled file or another project, the model starts from what others have already labelled.

Borrowed posts are used only for training. They never reach the queue, agreement, prevalence or gold.</source>
        <translation>Vài trăm nhãn đầu tiên tốn công nhất. Với một tệp đã gán nhãn hoặc một dự án khác, mô hình bắt đầu từ những gì người khác đã gán.

Bài mượn chỉ dùng để huấn luyện. Chúng không bao giờ vào hàng đợi, độ đồng thuận, độ phổ biến hay nhãn chuẩn.</translation>
    </message>
    <message>
        <source>Macro-F1 of a model that learns from the corpus alone: in-domain on its own held-out posts, and cross-domain on your labels.</source>
        <translation>Macro-F1 của mô hình chỉ học từ ngữ liệu đó: cùng miền là trên các bài giữ riêng của chính ngữ liệu, khác miền là trên nhãn của bạn.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Aid</source>
        <translation>Hỗ trợ</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Số ví dụ</translation>
    </message>
    <message>
        <source>F1 without</source>
        <translation>F1 không dùng</translation>
    </message>
    <message>
        <source>F1 with</source>
        <translation>F1 có dùng</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Kết luận</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Đang đo…</translation>
    </message>
    <message>
        <source>Counting the labels</source>
        <translation>Đang đếm nhãn</translation>
    </message>
    <message>
        <source>Tune the encoder</source>
        <translation>Tinh chỉnh bộ mã hóa</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Tinh chỉnh</translation>
    </message>
    <message>
        <source>How much should “%1” count? The usual weight is 1.</source>
        <translation>“%1” nên có trọng số bao nhiêu? Trọng số thông thường là 1.</translation>
    </message>
    <message>
        <source>Remove the corpus?</source>
        <translation>Gỡ ngữ liệu?</translation>
    </message>
    <message>
        <source>The models will no longer learn from “%1”.</source>
        <translation>Các mô hình sẽ không học từ “%1” nữa.</translation>
    </message>
    <message>
        <source>Choose a thesaurus</source>
        <translation>Chọn từ điển đồng nghĩa</translation>
    </message>
    <message>
        <source>Thesauri (*.dat *.txt *.csv *.tsv)</source>
        <translation>Từ điển đồng nghĩa (*.dat *.txt *.csv *.tsv)</translation>
    </message>
    <message>
        <source>Reading the thesaurus</source>
        <translation>Đang đọc từ điển đồng nghĩa</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Tiêu chí</translation>
    </message>
    <message>
        <source>Tune the encoder…</source>
        <translation>Tinh chỉnh bộ mã hóa…</translation>
    </message>
    <message>
        <source>Weight…</source>
        <translation>Trọng số…</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ImportWizard</name>
    <message>
        <source>Import</source>
        <translation>Nhập</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Dự án mới</translation>
    </message>
    <message>
        <source>Create the project</source>
        <translation>Tạo dự án</translation>
    </message>
    <message>
        <source>Dry run</source>
        <translation>Chạy thử</translation>
    </message>
    <message>
        <source>Shows what would be imported, and changes nothing.</source>
        <translation>Cho xem những gì sẽ được nhập mà không thay đổi gì.</translation>
    </message>
    <message>
        <source>Reading the labels</source>
        <translation>Đang đọc các nhãn</translation>
    </message>
    <message>
        <source>The first posts</source>
        <translation>Các bài đầu tiên</translation>
    </message>
    <message>
        <source>Nothing was changed. The first posts:</source>
        <translation>Không có gì thay đổi. Các bài đầu tiên:</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Đang nhập</translation>
    </message>
</context>
<context>
    <name>crivo::ui::IntervalBar</name>
    <message>
        <source>%1, with an interval from %2 to %3</source>
        <translation>%1, với khoảng từ %2 đến %3</translation>
    </message>
</context>
<context>
    <name>crivo::ui::JoinDialog</name>
    <message>
        <source>Your name, as the team knows it</source>
        <translation>Tên của bạn, đúng như nhóm vẫn gọi</translation>
    </message>
    <message>
        <source>Join a team</source>
        <translation>Tham gia nhóm</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tên của bạn</translation>
    </message>
    <message>
        <source>Your copy</source>
        <translation>Bản sao của bạn</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Tham gia</translation>
    </message>
    <message>
        <source>You get your own copy of the project. It works offline, and syncs with the others.</source>
        <translation>Bạn có bản sao riêng của dự án. Nó chạy được khi không có mạng, và đồng bộ với các bản khác.</translation>
    </message>
    <message>
        <source>The folder, server or bundle that your lead named</source>
        <translation>Thư mục, máy chủ hoặc gói mà trưởng nhóm đã nêu</translation>
    </message>
    <message>
        <source>Keep your copy on this computer, outside the shared folder</source>
        <translation>Hãy để bản sao trên máy này, ngoài thư mục chung</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Chọn…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Fetching the project</source>
        <translation>Đang lấy dự án về</translation>
    </message>
    <message>
        <source>team</source>
        <translation>nhóm</translation>
    </message>
    <message>
        <source>Keep your copy as</source>
        <translation>Lưu bản sao của bạn thành</translation>
    </message>
    <message>
        <source>Crivo projects (*.crivo)</source>
        <translation>Dự án Crivo (*.crivo)</translation>
    </message>
</context>
<context>
    <name>crivo::ui::LabelPage</name>
    <message>
        <source>Label</source>
        <translation>Gán nhãn</translation>
    </message>
    <message>
        <source>The queue&apos;s goal</source>
        <translation>Mục tiêu của hàng đợi</translation>
    </message>
    <message>
        <source>Import posts…</source>
        <translation>Nhập bài đăng…</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Mục tiêu</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Ghi chú</translation>
    </message>
    <message>
        <source>Start labelling</source>
        <translation>Bắt đầu gán nhãn</translation>
    </message>
    <message>
        <source>These posts may hold abuse, slurs and threats</source>
        <translation>Các bài này có thể chứa lời lăng mạ, miệt thị và đe dọa</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>Chưa lưu.</translation>
    </message>
    <message>
        <source>No post yet</source>
        <translation>Chưa có bài</translation>
    </message>
    <message>
        <source>The next post appears as soon as the project can be saved.</source>
        <translation>Bài tiếp theo sẽ hiện ngay khi lưu được dự án.</translation>
    </message>
    <message>
        <source>Add a note (%1)</source>
        <translation>Thêm ghi chú (%1)</translation>
    </message>
    <message>
        <source>You may skip any post and stop at any time, and you do not have to give a reason. The Care tab can cover posts, mask slurs, set a daily limit and skip posts about a group. F12 hides everything at once.</source>
        <translation>Bạn có thể bỏ qua bất kỳ bài nào và dừng bất cứ lúc nào, không cần nêu lý do. Thẻ Tự bảo vệ cho phép che bài, che từ miệt thị, đặt giới hạn mỗi ngày và bỏ qua bài về một nhóm người. F12 ẩn mọi thứ ngay lập tức.</translation>
    </message>
    <message>
        <source>New feedback: %1</source>
        <translation>Phản hồi mới: %1</translation>
    </message>
    <message>
        <source>The post is covered</source>
        <translation>Bài đang được che</translation>
    </message>
    <message>
        <source>Press Space to read it, or skip it unread.</source>
        <translation>Nhấn Space để đọc, hoặc bỏ qua mà không đọc.</translation>
    </message>
    <message>
        <source>That is your limit for today</source>
        <translation>Bạn đã đến giới hạn của hôm nay</translation>
    </message>
    <message>
        <source>Everything is saved. You can change the limit on the Care tab.</source>
        <translation>Mọi thứ đã được lưu. Bạn có thể đổi giới hạn ở thẻ Tự bảo vệ.</translation>
    </message>
    <message>
        <source>No posts yet</source>
        <translation>Chưa có bài đăng</translation>
    </message>
    <message>
        <source>Import a file of posts, and the first one will appear here.</source>
        <translation>Hãy nhập một tệp bài đăng, bài đầu tiên sẽ hiện ở đây.</translation>
    </message>
    <message>
        <source>Your queue is empty</source>
        <translation>Hàng đợi của bạn đã hết</translation>
    </message>
    <message>
        <source>Every post is labelled or with someone else. Press ← to look back over your own, or find those that you skipped on the Posts page.</source>
        <translation>Mọi bài đều đã gán nhãn hoặc đang giao cho người khác. Nhấn ← để xem lại bài của bạn, hoặc tìm các bài bạn đã bỏ qua ở trang Bài đăng.</translation>
    </message>
    <message>
        <source>%1 · Esc returns</source>
        <translation>%1 · Esc để trở về</translation>
    </message>
    <message>
        <source>Go on with other posts</source>
        <translation>Làm tiếp các bài khác</translation>
    </message>
    <message>
        <source>Do not show this to anyone else on this computer</source>
        <translation>Không hiện thông báo này cho ai khác trên máy này</translation>
    </message>
</context>
<context>
    <name>crivo::ui::LabelsEditor</name>
    <message>
        <source>Label</source>
        <translation>Nhãn</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Phím</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>Ngừng dùng</translation>
    </message>
    <message>
        <source>Guideline</source>
        <translation>Hướng dẫn</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Cần tìm</translation>
    </message>
    <message>
        <source>The model looks for posts with this label, which is usually a rare one.</source>
        <translation>Mô hình tìm các bài có nhãn này, thường là nhãn hiếm.</translation>
    </message>
    <message>
        <source>No longer offered. Answers that have it keep it.</source>
        <translation>Không còn được đưa ra để chọn. Câu trả lời đã có nhãn này vẫn giữ nguyên.</translation>
    </message>
    <message>
        <source>Add a label</source>
        <translation>Thêm nhãn</translation>
    </message>
    <message>
        <source>Remove the label</source>
        <translation>Xóa nhãn</translation>
    </message>
    <message>
        <source>Move the label up</source>
        <translation>Chuyển nhãn lên</translation>
    </message>
    <message>
        <source>Move the label down</source>
        <translation>Chuyển nhãn xuống</translation>
    </message>
    <message>
        <source>Merge into…</source>
        <translation>Gộp vào…</translation>
    </message>
    <message>
        <source>Double-click a cell to edit it.</source>
        <translation>Nhấp đúp vào ô để sửa.</translation>
    </message>
    <message>
        <source>Its name, as it will appear in exports:</source>
        <translation>Tên nhãn, như sẽ hiện trong tệp xuất:</translation>
    </message>
    <message>
        <source>Answers with “%1” will count for:</source>
        <translation>Câu trả lời có “%1” sẽ được tính cho:</translation>
    </message>
    <message>
        <source>Merge two labels</source>
        <translation>Gộp hai nhãn</translation>
    </message>
</context>
<context>
    <name>crivo::ui::LabelsStep</name>
    <message>
        <source>The labels in the file</source>
        <translation>Các nhãn trong tệp</translation>
    </message>
    <message>
        <source>Say what each of the file&apos;s values stands for in the scheme.</source>
        <translation>Hãy cho biết mỗi giá trị trong tệp ứng với gì trong lược đồ.</translation>
    </message>
    <message>
        <source>what the file&apos;s format says</source>
        <translation>theo định dạng của tệp</translation>
    </message>
    <message>
        <source>code points, as in Python</source>
        <translation>điểm mã, như trong Python</translation>
    </message>
    <message>
        <source>UTF-16 units, as in JavaScript</source>
        <translation>đơn vị UTF-16, như trong JavaScript</translation>
    </message>
    <message>
        <source>UTF-8 bytes</source>
        <translation>byte UTF-8</translation>
    </message>
    <message>
        <source>graphemes</source>
        <translation>tự vị</translation>
    </message>
    <message>
        <source>Tick this only if every post had the same chance of being labelled. Prevalence and model scores then use these labels. A balanced set, or one found by keywords, is not a random sample.</source>
        <translation>Chỉ đánh dấu nếu mọi bài đều có cùng cơ hội được gán nhãn. Khi đó độ phổ biến và điểm mô hình sẽ dùng các nhãn này. Tập cân bằng, hoặc tập tìm bằng từ khóa, không phải mẫu ngẫu nhiên.</translation>
    </message>
    <message>
        <source>“%1” stands for different labels in two columns. Import them one at a time.</source>
        <translation>“%1” ứng với các nhãn khác nhau ở hai cột. Hãy nhập từng cột một.</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Tiêu chí</translation>
    </message>
    <message>
        <source>Nothing: leave out</source>
        <translation>Không có: bỏ đi</translation>
    </message>
    <message>
        <source>as the file says</source>
        <translation>như ghi trong tệp</translation>
    </message>
    <message>
        <source>the file&apos;s name</source>
        <translation>tên tệp</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Chọn…</translation>
    </message>
    <message>
        <source>“%1” is</source>
        <translation>“%1” là</translation>
    </message>
    <message>
        <source>A span with no label is</source>
        <translation>Đoạn không có nhãn là</translation>
    </message>
    <message>
        <source>Given by</source>
        <translation>Người gán</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Số trả lời</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Không trả lời</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>Không có nhãn</translation>
    </message>
    <message>
        <source>The annotators saw suggestions, so these labels are not blind</source>
        <translation>Người gán nhãn đã thấy gợi ý, nên các nhãn này không độc lập</translation>
    </message>
    <message>
        <source>The labelled posts are a random sample of all the posts</source>
        <translation>Các bài đã gán nhãn là mẫu ngẫu nhiên của tất cả các bài</translation>
    </message>
    <message>
        <source>Offsets count</source>
        <translation>Đơn vị đếm vị trí</translation>
    </message>
</context>
<context>
    <name>crivo::ui::LanguageModelPage</name>
    <message>
        <source>Language model</source>
        <translation>Mô hình ngôn ngữ</translation>
    </message>
    <message>
        <source>Machine annotators</source>
        <translation>Máy gán nhãn</translation>
    </message>
    <message>
        <source>Show its labels</source>
        <translation>Hiện nhãn của nó</translation>
    </message>
    <message>
        <source>Show its disagreements</source>
        <translation>Hiện các bất đồng</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Xuất…</translation>
    </message>
    <message>
        <source>A language model&apos;s labels can train Crivo&apos;s own model, and the Agreement page compares them with people&apos;s. They never count in people&apos;s alpha or in gold.</source>
        <translation>Nhãn của mô hình ngôn ngữ có thể huấn luyện mô hình riêng của Crivo, và trang Đồng thuận so sánh chúng với nhãn của người. Chúng không bao giờ tính vào alpha của người hay nhãn chuẩn.</translation>
    </message>
    <message>
        <source>Of llama.cpp, Ollama, vLLM, OpenAI or Azure</source>
        <translation>Của llama.cpp, Ollama, vLLM, OpenAI hoặc Azure</translation>
    </message>
    <message>
        <source>As the server knows it</source>
        <translation>Đúng như tên trên máy chủ</translation>
    </message>
    <message>
        <source> s</source>
        <translation> giây</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Địa chỉ</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Mô hình</translation>
    </message>
    <message>
        <source>Time-out</source>
        <translation>Chờ tối đa</translation>
    </message>
    <message>
        <source>Requests at once</source>
        <translation>Số yêu cầu cùng lúc</translation>
    </message>
    <message>
        <source>Switch off</source>
        <translation>Tắt</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
    <message>
        <source>Your model</source>
        <translation>Mô hình của bạn</translation>
    </message>
    <message>
        <source>This is kept in your own settings, and never in the project. If the server wants a key, put it in the environment variable %1.</source>
        <translation>Thông tin này nằm trong cài đặt riêng của bạn, không bao giờ trong dự án. Nếu máy chủ cần khóa, hãy đặt khóa vào biến môi trường %1.</translation>
    </message>
    <message>
        <source>Label posts that nobody has labelled</source>
        <translation>Gán nhãn bài chưa ai gán</translation>
    </message>
    <message>
        <source>Label posts that people have labelled</source>
        <translation>Gán nhãn bài đã có người gán</translation>
    </message>
    <message>
        <source>Back-translate labelled posts</source>
        <translation>Dịch ngược bài đã gán nhãn</translation>
    </message>
    <message>
        <source>Try the prompt on labelled posts</source>
        <translation>Thử câu lệnh trên các bài đã gán nhãn</translation>
    </message>
    <message>
        <source>Translate a borrowed corpus</source>
        <translation>Dịch một ngữ liệu mượn</translation>
    </message>
    <message>
        <source>Such as Portuguese</source>
        <translation>Ví dụ tiếng Bồ Đào Nha</translation>
    </message>
    <message>
        <source>Such as French</source>
        <translation>Ví dụ tiếng Pháp</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Công việc</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>Ngữ liệu</translation>
    </message>
    <message>
        <source>Your language</source>
        <translation>Ngôn ngữ của bạn</translation>
    </message>
    <message>
        <source>Through</source>
        <translation>Dịch qua</translation>
    </message>
    <message>
        <source>Posts, at most</source>
        <translation>Số bài tối đa</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Mẫu</translation>
    </message>
    <message>
        <source>Edit the prompt…</source>
        <translation>Sửa câu lệnh…</translation>
    </message>
    <message>
        <source>Run the language model</source>
        <translation>Chạy mô hình ngôn ngữ</translation>
    </message>
    <message>
        <source>It follows your guidelines. Crivo&apos;s own model learns from its labels while they help.</source>
        <translation>Nó làm theo hướng dẫn của bạn. Mô hình riêng của Crivo học từ nhãn của nó chừng nào còn có ích.</translation>
    </message>
    <message>
        <source>Crivo&apos;s own model learns from the new wordings if they help.</source>
        <translation>Mô hình riêng của Crivo học từ các cách diễn đạt mới nếu chúng có ích.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Bật</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Tắt</translation>
    </message>
    <message>
        <source>It follows your guidelines, so that you can see how well it agrees with people.</source>
        <translation>Mô hình làm theo hướng dẫn của bạn, để bạn thấy nó đồng thuận với người đến đâu.</translation>
    </message>
    <message>
        <source>It gets a score, and no label is kept. Samples of one size share no post.</source>
        <translation>Câu lệnh được chấm điểm, và không nhãn nào được giữ. Các mẫu cùng cỡ không có bài chung.</translation>
    </message>
    <message>
        <source>The translations become a borrowed corpus of their own.</source>
        <translation>Các bản dịch trở thành một ngữ liệu mượn riêng.</translation>
    </message>
    <message>
        <source>You see what would go where before anything is sent.</source>
        <translation>Bạn sẽ thấy những gì được gửi đi đâu trước khi gửi.</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Số bài</translation>
    </message>
    <message>
        <source>Send these posts?</source>
        <translation>Gửi các bài này?</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Gửi</translation>
    </message>
    <message>
        <source>Choosing the posts</source>
        <translation>Đang chọn bài</translation>
    </message>
    <message>
        <source>Asking the language model</source>
        <translation>Đang hỏi mô hình ngôn ngữ</translation>
    </message>
    <message>
        <source>Reading the labels</source>
        <translation>Đang đọc các nhãn</translation>
    </message>
    <message>
        <source>Up to %L1 posts are listed, and the export has all. Any answer that you now give to these posts does not count as blind.</source>
        <translation>Tối đa %L1 bài được liệt kê, còn bản xuất có đủ tất cả. Câu trả lời bạn đưa ra từ giờ cho các bài này không được tính là độc lập.</translation>
    </message>
    <message>
        <source>There are no such labels to show.</source>
        <translation>Không có nhãn nào như vậy để hiện.</translation>
    </message>
    <message>
        <source>Remove its labels?</source>
        <translation>Gỡ nhãn của mô hình?</translation>
    </message>
    <message>
        <source>All labels by “%1” will be removed.</source>
        <translation>Mọi nhãn do “%1” gán sẽ bị gỡ.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Gỡ</translation>
    </message>
    <message>
        <source>Review and send…</source>
        <translation>Xem lại và gửi…</translation>
    </message>
    <message>
        <source>Remove its labels</source>
        <translation>Gỡ nhãn của mô hình</translation>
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
        <translation>Đã ẩn</translation>
    </message>
    <message>
        <source>Press F12 to continue.</source>
        <translation>Nhấn F12 để tiếp tục.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Tệp</translation>
    </message>
    <message>
        <source>&amp;New project…</source>
        <translation>&amp;Dự án mới…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Mở…</translation>
    </message>
    <message>
        <source>Open the &amp;demo</source>
        <translation>Mở &amp;bản demo</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Nhập…</translation>
    </message>
    <message>
        <source>&amp;Close project</source>
        <translation>Đón&amp;g dự án</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Thoát</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Xem</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Theo &amp;hệ thống</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Sáng</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Tối</translation>
    </message>
    <message>
        <source>La&amp;rger text</source>
        <translation>Chữ &amp;lớn hơn</translation>
    </message>
    <message>
        <source>S&amp;maller text</source>
        <translation>&amp;Chữ nhỏ hơn</translation>
    </message>
    <message>
        <source>&amp;Usual text size</source>
        <translation>Cỡ chữ &amp;mặc định</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>&amp;Ngôn ngữ</translation>
    </message>
    <message>
        <source>&amp;Hide everything</source>
        <translation>Ẩn mọ&amp;i thứ</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Trợ &amp;giúp</translation>
    </message>
    <message>
        <source>&amp;Guide and keys</source>
        <translation>&amp;Hướng dẫn và phím</translation>
    </message>
    <message>
        <source>&amp;About Crivo</source>
        <translation>&amp;Giới thiệu Crivo</translation>
    </message>
    <message>
        <source>Crivo %1</source>
        <translation>Crivo %1</translation>
    </message>
    <message>
        <source>Label social-media posts, with a model that learns as you go. Free software under the MIT licence.</source>
        <translation>Gán nhãn bài đăng mạng xã hội, với mô hình học theo khi bạn làm. Phần mềm tự do theo giấy phép MIT.</translation>
    </message>
    <message>
        <source>All but English are model-translated</source>
        <translation>Trừ tiếng Anh, tất cả đều do mô hình dịch</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Mở dự án</translation>
    </message>
    <message>
        <source>Crivo projects (*.crivo)</source>
        <translation>Dự án Crivo (*.crivo)</translation>
    </message>
    <message>
        <source>A model is being trained</source>
        <translation>Một mô hình đang được huấn luyện</translation>
    </message>
    <message>
        <source>If you continue, it stops. No label is lost.</source>
        <translation>Nếu bạn tiếp tục, việc này sẽ dừng. Không nhãn nào bị mất.</translation>
    </message>
    <message>
        <source>If you continue, annotators in browsers must wait until it is served again. No label is lost.</source>
        <translation>Nếu bạn tiếp tục, người gán nhãn trên trình duyệt phải chờ đến khi dự án được phục vụ lại. Không nhãn nào bị mất.</translation>
    </message>
    <message>
        <source>Stop it</source>
        <translation>Dừng lại</translation>
    </message>
    <message>
        <source>The project is being served</source>
        <translation>Dự án đang được phục vụ</translation>
    </message>
    <message>
        <source>Stop serving</source>
        <translation>Dừng phục vụ</translation>
    </message>
</context>
<context>
    <name>crivo::ui::MarkdownEdit</name>
    <message>
        <source>Guideline</source>
        <translation>Hướng dẫn</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Đậm</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Nghiêng</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Tiêu đề</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Danh sách</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Bảng</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Trường hợp</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Nhãn</translation>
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
        <translation>Đánh dấu bằng bàn phím</translation>
    </message>
    <message>
        <source>Parts of words</source>
        <translation>Một phần từ</translation>
    </message>
    <message>
        <source>Arrows move, Shift extends, Space marks, Del unmarks, Esc leaves.</source>
        <translation>Mũi tên di chuyển, Shift mở rộng, Space đánh dấu, Del bỏ dấu, Esc thoát.</translation>
    </message>
    <message>
        <source>Click a word, or drag over several. Click again to unmark.</source>
        <translation>Bấm một từ hoặc kéo qua nhiều từ. Bấm lại để bỏ dấu.</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ModelsPage</name>
    <message>
        <source>Filter</source>
        <translation>Bộ lọc</translation>
    </message>
    <message>
        <source>Use this model</source>
        <translation>Dùng mô hình này</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>Đường cong học</translation>
    </message>
    <message>
        <source>Click a point, or use the arrow keys, to see that model&apos;s figures.</source>
        <translation>Nhấp vào một điểm hoặc dùng phím mũi tên để xem số liệu của mô hình đó.</translation>
    </message>
    <message>
        <source>By label, over all characters</source>
        <translation>Theo nhãn, trên mọi ký tự</translation>
    </message>
    <message>
        <source>The filter is the fast model. It retrains after every label, picks posts and suggests answers.</source>
        <translation>Bộ lọc là mô hình nhanh. Nó huấn luyện lại sau mỗi nhãn, chọn bài và gợi ý câu trả lời.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Đang đo…</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>Không có mô hình</translation>
    </message>
    <message>
        <source>The scheme asks only for free text, which no model predicts.</source>
        <translation>Lược đồ chỉ yêu cầu văn bản tự do, thứ không mô hình nào dự đoán.</translation>
    </message>
    <message>
        <source>No model to measure yet</source>
        <translation>Chưa có mô hình để đo</translation>
    </message>
    <message>
        <source>Label some posts, with a few of each answer. If one label is rare, search the Posts page for its first examples.</source>
        <translation>Hãy gán nhãn một số bài, mỗi câu trả lời vài bài. Nếu có nhãn hiếm, hãy tìm những ví dụ đầu tiên ở trang Bài đăng.</translation>
    </message>
    <message>
        <source>Macro-F1</source>
        <translation>Macro-F1</translation>
    </message>
    <message>
        <source>Accuracy on new labels</source>
        <translation>Tỷ lệ đúng trên nhãn mới</translation>
    </message>
    <message>
        <source>The model from %L1 posts: macro-F1 %2</source>
        <translation>Mô hình học từ %L1 bài: macro-F1 %2</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Nhãn</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Độ chính xác</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Độ phủ</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Số bài</translation>
    </message>
    <message>
        <source>A deep tagger may do better. Train one on the Ensemble page, with an encoder.</source>
        <translation>Bộ gán thẻ sâu có thể tốt hơn. Hãy huấn luyện một bộ ở trang Tổ hợp, với một bộ mã hóa.</translation>
    </message>
    <message>
        <source>An earlier model is in use. New labels are saved, but the model does not learn from them.</source>
        <translation>Đang dùng một mô hình cũ hơn. Nhãn mới vẫn được lưu, nhưng mô hình không học từ chúng.</translation>
    </message>
    <message>
        <source>Learn from all labels</source>
        <translation>Học từ mọi nhãn</translation>
    </message>
    <message>
        <source>Go back to that model</source>
        <translation>Quay lại mô hình đó</translation>
    </message>
    <message>
        <source>These scores are not from a random sample, so they do not hold for the whole corpus.</source>
        <translation>Các điểm này không đến từ mẫu ngẫu nhiên, nên không đại diện cho toàn bộ ngữ liệu.</translation>
    </message>
    <message>
        <source>Draw a random audit…</source>
        <translation>Rút mẫu thẩm định…</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Tiêu chí</translation>
    </message>
    <message>
        <source>The learning curve</source>
        <translation>Đường cong học</translation>
    </message>
    <message>
        <source>Labelled posts learned from</source>
        <translation>Số bài đã gán nhãn dùng để học</translation>
    </message>
</context>
<context>
    <name>crivo::ui::OpinionCards</name>
    <message>
        <source>Take from %1</source>
        <translation>Lấy của %1</translation>
    </message>
</context>
<context>
    <name>crivo::ui::PlaceField</name>
    <message>
        <source>A shared folder, or postgresql://you@host/database</source>
        <translation>Thư mục chung, hoặc postgresql://you@host/database</translation>
    </message>
    <message>
        <source>The team&apos;s folder or server</source>
        <translation>Thư mục hoặc máy chủ của nhóm</translation>
    </message>
    <message>
        <source>Password, unless it is in ~/.pgpass. Crivo forgets it when you quit.</source>
        <translation>Mật khẩu, nếu chưa có trong ~/.pgpass. Crivo sẽ quên khi bạn thoát.</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Mật khẩu</translation>
    </message>
    <message>
        <source>A certificate to trust, if the server has a private one</source>
        <translation>Chứng chỉ cần tin cậy, nếu máy chủ dùng chứng chỉ riêng</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Chứng chỉ</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Thư mục…</translation>
    </message>
    <message>
        <source>The team&apos;s folder</source>
        <translation>Thư mục của nhóm</translation>
    </message>
    <message>
        <source>Bundle…</source>
        <translation>Gói…</translation>
    </message>
    <message>
        <source>The bundle that you were sent</source>
        <translation>Gói mà bạn nhận được</translation>
    </message>
    <message>
        <source>Certificate…</source>
        <translation>Chứng chỉ…</translation>
    </message>
    <message>
        <source>The certificate to trust</source>
        <translation>Chứng chỉ cần tin cậy</translation>
    </message>
    <message>
        <source>Certificates (*.crt *.pem *.cer);;All files (*)</source>
        <translation>Chứng chỉ (*.crt *.pem *.cer);;Mọi tệp (*)</translation>
    </message>
    <message>
        <source>Crivo bundles (*.crivo-bundle)</source>
        <translation>Gói Crivo (*.crivo-bundle)</translation>
    </message>
</context>
<context>
    <name>crivo::ui::PlanDialog</name>
    <message>
        <source>Annotators</source>
        <translation>Người gán nhãn</translation>
    </message>
    <message>
        <source>Start the phase</source>
        <translation>Bắt đầu đợt</translation>
    </message>
    <message>
        <source>Plan phase %1</source>
        <translation>Lập đợt %1</translation>
    </message>
    <message>
        <source>Plan phase %1, a pilot</source>
        <translation>Lập đợt %1, một đợt thử</translation>
    </message>
    <message>
        <source>This closes phase %1, and takes back the posts that are still open in it.</source>
        <translation>Thao tác này đóng đợt %1 và thu lại các bài chưa xong trong đợt đó.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>This share is drawn at random from the whole pool, and labelled with no suggestions. Prevalence and machine labels depend on it.</source>
        <translation>Phần này được rút ngẫu nhiên từ cả kho bài và gán nhãn không có gợi ý. Độ phổ biến và nhãn máy dựa vào nó.</translation>
    </message>
    <message>
        <source>Strata are the groups of posts with the same value in a column. Each is drawn from.</source>
        <translation>Tầng là nhóm các bài có cùng giá trị trong một cột. Bài được rút từ từng tầng.</translation>
    </message>
    <message>
        <source>Cut the pool into random parts, and draw from just one. The next phase takes the next.</source>
        <translation>Chia kho bài thành các phần ngẫu nhiên và chỉ rút từ một phần. Đợt sau dùng phần kế tiếp.</translation>
    </message>
    <message>
        <source>Number of parts</source>
        <translation>Số phần</translation>
    </message>
    <message>
        <source>Stratify by</source>
        <translation>Phân tầng theo</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Phân vùng</translation>
    </message>
    <message>
        <source>in proportion</source>
        <translation>theo tỷ lệ</translation>
    </message>
    <message>
        <source>evenly</source>
        <translation>chia đều</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Không</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Số bài</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Chiến lược</translation>
    </message>
    <message>
        <source>Others appear once they join, or you add them on the Team page.</source>
        <translation>Người khác sẽ hiện ra khi họ tham gia, hoặc khi bạn thêm họ ở trang Nhóm.</translation>
    </message>
    <message>
        <source>Random audit</source>
        <translation>Mẫu thẩm định</translation>
    </message>
    <message>
        <source>Strata</source>
        <translation>Phân tầng</translation>
    </message>
    <message>
        <source>of</source>
        <translation>trong</translation>
    </message>
    <message>
        <source>Part of the pool</source>
        <translation>Phần của kho bài</translation>
    </message>
    <message>
        <source>The whole phase counts as a random audit.</source>
        <translation>Cả đợt được tính là mẫu thẩm định ngẫu nhiên.</translation>
    </message>
    <message>
        <source>%1: %2 in %3</source>
        <translation>%1: %2 bài trong %3</translation>
    </message>
    <message>
        <source>others: %L1</source>
        <translation>người khác: %L1</translation>
    </message>
    <message>
        <source>About %1 of work in all. %2.</source>
        <translation>Tổng cộng khoảng %1 làm việc. %2.</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2/%3</translation>
    </message>
    <message>
        <source>Drag the line to set the threshold.</source>
        <translation>Kéo đường kẻ để đặt ngưỡng.</translation>
    </message>
    <message>
        <source>Drawing the posts</source>
        <translation>Đang rút bài</translation>
    </message>
    <message>
        <source>Share of each group</source>
        <translation>Tỷ lệ của mỗi nhóm</translation>
    </message>
    <message>
        <source>Keep to the pool&apos;s conditions</source>
        <translation>Theo điều kiện của kho bài</translation>
    </message>
    <message>
        <source>Allow copies of other posts</source>
        <translation>Cho phép bài trùng với bài khác</translation>
    </message>
    <message>
        <source>The group to show</source>
        <translation>Nhóm cần hiện</translation>
    </message>
</context>
<context>
    <name>crivo::ui::PostCover</name>
    <message>
        <source>(covered)</source>
        <translation>(đã che)</translation>
    </message>
    <message>
        <source>(you chose to skip posts like this)</source>
        <translation>(bạn đã chọn bỏ qua các bài như thế này)</translation>
    </message>
    <message>
        <source>These posts may hold abuse, slurs and threats, and are covered.</source>
        <translation>Các bài này có thể chứa lời lăng mạ, miệt thị và đe dọa nên đã được che.</translation>
    </message>
    <message>
        <source>Uncover them</source>
        <translation>Bỏ che</translation>
    </message>
</context>
<context>
    <name>crivo::ui::PostView</name>
    <message>
        <source>Show the whole post</source>
        <translation>Hiện toàn bộ bài</translation>
    </message>
</context>
<context>
    <name>crivo::ui::PostsModel</name>
    <message numerus="yes">
        <source>%n hidden</source>
        <translation>
            <numerusform>%n bị ẩn</numerusform>
        </translation>
    </message>
    <message>
        <source>Post</source>
        <translation>Bài đăng</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Bạn trả lời</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Người khác</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Điểm</translation>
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
Ghi chú: %2</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Bài đăng</translation>
    </message>
    <message>
        <source>Indexing for search: %1</source>
        <translation>Đang lập chỉ mục tìm kiếm: %1</translation>
    </message>
    <message>
        <source>Post</source>
        <translation>Bài đăng</translation>
    </message>
    <message>
        <source>Similar posts</source>
        <translation>Bài tương tự</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Bài trùng</translation>
    </message>
    <message>
        <source>Label this post</source>
        <translation>Gán nhãn bài này</translation>
    </message>
    <message>
        <source>Show all posts</source>
        <translation>Hiện mọi bài</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Đang tìm…</translation>
    </message>
    <message>
        <source>Posts: %L1</source>
        <translation>Số bài: %L1</translation>
    </message>
    <message>
        <source>No posts match</source>
        <translation>Không có bài nào khớp</translation>
    </message>
    <message>
        <source>Try fewer words, or loosen the filters.</source>
        <translation>Hãy thử ít từ hơn hoặc nới điều kiện lọc.</translation>
    </message>
    <message>
        <source>Try fewer words, or loosen the filters. They go by your own answers only.</source>
        <translation>Hãy thử ít từ hơn hoặc nới điều kiện lọc. Các điều kiện chỉ xét câu trả lời của chính bạn.</translation>
    </message>
    <message>
        <source>Other people&apos;s answers are hidden, so that yours stay blind.</source>
        <translation>Câu trả lời của người khác được ẩn để câu trả lời của bạn vẫn độc lập.</translation>
    </message>
    <message>
        <source>The ensemble&apos;s members say</source>
        <translation>Ý kiến các thành viên tổ hợp</translation>
    </message>
    <message>
        <source>The first post, and those nearest to it in meaning.</source>
        <translation>Bài đầu tiên và các bài gần nghĩa với nó nhất.</translation>
    </message>
    <message>
        <source>The first post, and those that share most of its words.</source>
        <translation>Bài đầu tiên và các bài có nhiều từ chung với nó nhất.</translation>
    </message>
    <message>
        <source>The first post, and its copies and near-copies.</source>
        <translation>Bài đầu tiên và các bài trùng hoặc gần trùng với nó.</translation>
    </message>
    <message>
        <source>This post has no copy or near-copy.</source>
        <translation>Bài này không có bài trùng hay gần trùng.</translation>
    </message>
</context>
<context>
    <name>crivo::ui::PracticeDialog</name>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
    <message>
        <source>Add to the set</source>
        <translation>Thêm vào bộ</translation>
    </message>
    <message>
        <source>Edit a practice post</source>
        <translation>Sửa bài luyện tập</translation>
    </message>
    <message>
        <source>Add practice posts</source>
        <translation>Thêm bài luyện tập</translation>
    </message>
    <message>
        <source>Search by words or id</source>
        <translation>Tìm theo từ hoặc id</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Tìm kiếm</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Bài đăng</translation>
    </message>
    <message>
        <source>Why is this the right answer? People read this after they have answered.</source>
        <translation>Vì sao đây là đáp án đúng? Mọi người đọc phần này sau khi trả lời.</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Giải thích</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Xong</translation>
    </message>
    <message>
        <source>The answer that you mark becomes the post&apos;s ruling.</source>
        <translation>Câu trả lời bạn đánh dấu sẽ thành phán quyết của bài.</translation>
    </message>
    <message>
        <source>No post was found that is not in the set already.</source>
        <translation>Không tìm thấy bài nào chưa có trong bộ.</translation>
    </message>
    <message>
        <source>Added to the practice set.</source>
        <translation>Đã thêm vào bộ luyện tập.</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ProjectStep</name>
    <message>
        <source>Schemes</source>
        <translation>Lược đồ</translation>
    </message>
    <message>
        <source>Start from a model that knows abuse</source>
        <translation>Khởi đầu từ mô hình đã biết nhận diện lời lăng mạ</translation>
    </message>
    <message>
        <source>Start from a model that knows abuse (a download of about 480 MB)</source>
        <translation>Khởi đầu từ mô hình đã biết nhận diện lời lăng mạ (tải xuống khoảng 480 MB)</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tên của bạn</translation>
    </message>
    <message>
        <source>Project name</source>
        <translation>Tên dự án</translation>
    </message>
    <message>
        <source>Recommended: it finds likely posts at once, and its suggestions need far fewer labels. No post leaves this machine.</source>
        <translation>Nên dùng: nó tìm ra ngay các bài có khả năng cao, và gợi ý cần ít nhãn hơn nhiều. Không bài nào rời khỏi máy này.</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Lưu thành</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Chọn…</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>Bộ mã hóa</translation>
    </message>
    <message>
        <source>What to ask about each post</source>
        <translation>Hỏi gì về mỗi bài</translation>
    </message>
    <message>
        <source>You can edit the scheme at any time, also once it is in use.</source>
        <translation>Bạn có thể sửa lược đồ bất cứ lúc nào, kể cả khi đã dùng.</translation>
    </message>
    <message>
        <source>Use a scheme file…</source>
        <translation>Dùng tệp lược đồ…</translation>
    </message>
    <message>
        <source>Scheme</source>
        <translation>Lược đồ</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Dự án mới</translation>
    </message>
    <message>
        <source>Your scheme</source>
        <translation>Lược đồ của bạn</translation>
    </message>
    <message>
        <source>Choose a scheme file</source>
        <translation>Chọn tệp lược đồ</translation>
    </message>
    <message>
        <source>Schemes (*.json)</source>
        <translation>Lược đồ (*.json)</translation>
    </message>
    <message>
        <source>Save the project as</source>
        <translation>Lưu dự án thành</translation>
    </message>
    <message>
        <source>Crivo projects (*.crivo)</source>
        <translation>Dự án Crivo (*.crivo)</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ProjectView</name>
    <message>
        <source>Only a lead can import. Ask %1.</source>
        <translation>Chỉ trưởng nhóm mới nhập được. Hãy nhờ %1.</translation>
    </message>
    <message>
        <source>A demo: model-written and model-labelled.</source>
        <translation>Bản demo: do mô hình viết và gán nhãn.</translation>
    </message>
    <message>
        <source>Who is labelling (Ctrl+P)</source>
        <translation>Người đang gán nhãn (Ctrl+P)</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Thêm</translation>
    </message>
    <message>
        <source>&amp;Say who is using this copy…</source>
        <translation>&amp;Cho biết ai dùng bản sao này…</translation>
    </message>
    <message>
        <source>%1 (lead)</source>
        <translation>%1 (trưởng nhóm)</translation>
    </message>
    <message>
        <source>&amp;Someone else…</source>
        <translation>&amp;Người khác…</translation>
    </message>
    <message>
        <source>Who is labelling?</source>
        <translation>Ai đang gán nhãn?</translation>
    </message>
    <message>
        <source>Your name, as it will appear in exports:</source>
        <translation>Tên của bạn, như sẽ hiện trong tệp xuất:</translation>
    </message>
    <message>
        <source>&amp;Hand this copy over…</source>
        <translation>&amp;Bàn giao bản sao này…</translation>
    </message>
    <message>
        <source>&amp;Correct my name…</source>
        <translation>&amp;Sửa tên của tôi…</translation>
    </message>
    <message>
        <source>This file is a copy. You can read and export it, but not change it.</source>
        <translation>Tệp này là bản sao. Bạn có thể đọc và xuất, nhưng không thể sửa.</translation>
    </message>
    <message>
        <source>Say who is using it…</source>
        <translation>Cho biết ai đang dùng…</translation>
    </message>
    <message>
        <source>Correct my name</source>
        <translation>Sửa tên của tôi</translation>
    </message>
    <message>
        <source>Your labels move to the new name.</source>
        <translation>Nhãn của bạn chuyển sang tên mới.</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ReadingOptions</name>
    <message>
        <source>Unicode</source>
        <translation>Unicode</translation>
    </message>
    <message>
        <source>Western (windows-1252)</source>
        <translation>Tây Âu (windows-1252)</translation>
    </message>
    <message>
        <source>Central European (windows-1250)</source>
        <translation>Trung Âu (windows-1250)</translation>
    </message>
    <message>
        <source>Cyrillic (windows-1251)</source>
        <translation>Kirin (windows-1251)</translation>
    </message>
    <message>
        <source>Turkish (windows-1254)</source>
        <translation>Thổ Nhĩ Kỳ (windows-1254)</translation>
    </message>
    <message>
        <source>Arabic (windows-1256)</source>
        <translation>Ả Rập (windows-1256)</translation>
    </message>
    <message>
        <source>Vietnamese (windows-1258)</source>
        <translation>Tiếng Việt (windows-1258)</translation>
    </message>
    <message>
        <source>Mac (macintosh)</source>
        <translation>Mac (macintosh)</translation>
    </message>
    <message>
        <source>Chinese (GB18030)</source>
        <translation>Tiếng Trung (GB18030)</translation>
    </message>
    <message>
        <source>Japanese (Shift_JIS)</source>
        <translation>Tiếng Nhật (Shift_JIS)</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Ngày trước tháng</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Tháng trước ngày</translation>
    </message>
    <message>
        <source>Detect the order of dates</source>
        <translation>Tự nhận thứ tự ngày tháng</translation>
    </message>
    <message>
        <source>Choose an encoding, or type its name.</source>
        <translation>Hãy chọn một bảng mã hoặc gõ tên của nó.</translation>
    </message>
    <message>
        <source>A list of labels in a cell holds the votes of several people with no names.</source>
        <translation>Danh sách nhãn trong một ô là phiếu của nhiều người không nêu tên.</translation>
    </message>
    <message>
        <source>Second file, with a line of labels for each post</source>
        <translation>Tệp thứ hai, mỗi bài một dòng nhãn</translation>
    </message>
    <message>
        <source>File of labels</source>
        <translation>Tệp nhãn</translation>
    </message>
    <message>
        <source>Choose a file of labels</source>
        <translation>Chọn tệp nhãn</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Chọn…</translation>
    </message>
    <message>
        <source>Choose below the encoding under which the preview reads right.</source>
        <translation>Hãy chọn bên dưới bảng mã giúp bản xem trước hiện đúng.</translation>
    </message>
    <message>
        <source>Choose “Day first” or “Month first” below, and check the dates in the preview.</source>
        <translation>Hãy chọn “Ngày trước tháng” hoặc “Tháng trước ngày” bên dưới, rồi kiểm tra ngày trong bản xem trước.</translation>
    </message>
    <message>
        <source>For plain text, tick “%1” below.</source>
        <translation>Để có văn bản thuần, hãy đánh dấu “%1” bên dưới.</translation>
    </message>
    <message>
        <source>To number them, tick “%1” below.</source>
        <translation>Để đánh số chúng, hãy đánh dấu “%1” bên dưới.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Trang tính</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Bảng mã</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Ngày</translation>
    </message>
    <message>
        <source>First row names the columns</source>
        <translation>Hàng đầu là tên cột</translation>
    </message>
    <message>
        <source>Turn HTML into text</source>
        <translation>Chuyển HTML thành văn bản</translation>
    </message>
    <message>
        <source>Lists are votes</source>
        <translation>Danh sách là phiếu</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ReasonField</name>
    <message>
        <source>Give the annotators a reason for your ruling</source>
        <translation>Cho người gán nhãn biết lý do phán quyết của bạn</translation>
    </message>
    <message>
        <source>Reason for the ruling</source>
        <translation>Lý do phán quyết</translation>
    </message>
    <message>
        <source>Add the post to the practice set, with your reason as its explanation</source>
        <translation>Thêm bài vào bộ luyện tập, lấy lý do của bạn làm lời giải thích</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>Chưa lưu.</translation>
    </message>
    <message>
        <source>Use for practice</source>
        <translation>Dùng để luyện tập</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ReportPage</name>
    <message>
        <source>Report</source>
        <translation>Báo cáo</translation>
    </message>
    <message>
        <source>Copy the methods</source>
        <translation>Sao chép phần phương pháp</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Lưu PDF…</translation>
    </message>
    <message>
        <source>Save as HTML…</source>
        <translation>Lưu HTML…</translation>
    </message>
    <message>
        <source>The report</source>
        <translation>Báo cáo</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>Đang lập báo cáo…</translation>
    </message>
    <message>
        <source>The methods paragraph and its references are on the clipboard.</source>
        <translation>Phần phương pháp và tài liệu tham khảo đã nằm trong bộ nhớ tạm.</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Lưu báo cáo</translation>
    </message>
    <message>
        <source>Reports (*.%1)</source>
        <translation>Báo cáo (*.%1)</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Đang lập báo cáo</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Đã lưu %1</translation>
    </message>
    <message>
        <source>Name the annotators</source>
        <translation>Nêu tên người gán nhãn</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ReviewPage</name>
    <message>
        <source>Disputes</source>
        <translation>Tranh luận</translation>
    </message>
    <message>
        <source>Likely errors</source>
        <translation>Có thể sai</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Tìm lại</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Đang tìm…</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Phân xử</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Bỏ qua</translation>
    </message>
    <message>
        <source>Leave the post as it is</source>
        <translation>Để nguyên bài này</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Hoàn tác</translation>
    </message>
    <message>
        <source>Undo your last ruling</source>
        <translation>Hoàn tác phán quyết gần nhất của bạn</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Lùi</translation>
    </message>
    <message>
        <source>Go back to the post before</source>
        <translation>Quay lại bài trước</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Thu hồi</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Ví dụ</translation>
    </message>
    <message>
        <source>Save the marked answers as the post&apos;s gold</source>
        <translation>Lưu các câu trả lời đã đánh dấu làm nhãn chuẩn của bài</translation>
    </message>
    <message>
        <source>Withdraw the ruling, so that the votes decide</source>
        <translation>Rút phán quyết, để các phiếu quyết định</translation>
    </message>
    <message>
        <source>Rule as marked and quote the post in the codebook, or stop quoting it</source>
        <translation>Phân xử như đã đánh dấu và trích bài vào sổ tay, hoặc thôi trích</translation>
    </message>
    <message>
        <source>Not saved.</source>
        <translation>Chưa lưu.</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>Không có gì để rà soát</translation>
    </message>
    <message>
        <source>That was the last one</source>
        <translation>Đó là bài cuối cùng</translation>
    </message>
    <message>
        <source>Press ← to go back over them, or look again for what you skipped and what is new.</source>
        <translation>Nhấn ← để xem lại, hoặc tìm lại các bài bạn đã bỏ qua và các bài mới.</translation>
    </message>
    <message>
        <source>Ruled, and an example: %1</source>
        <translation>Đã phân xử và làm ví dụ: %1</translation>
    </message>
    <message>
        <source>Ruled: %1</source>
        <translation>Đã phân xử: %1</translation>
    </message>
    <message>
        <source>%1
Its gold: %2</source>
        <translation>%1
Nhãn chuẩn: %2</translation>
    </message>
    <message>
        <source>(skipped)</source>
        <translation>(đã bỏ qua)</translation>
    </message>
    <message>
        <source>(unclear)</source>
        <translation>(không rõ)</translation>
    </message>
    <message>
        <source>(cleared)</source>
        <translation>(đã gỡ nhãn)</translation>
    </message>
    <message>
        <source>%1 (not in gold)</source>
        <translation>%1 (không tính vào nhãn chuẩn)</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Ai</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Trả lời</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Ghi chú</translation>
    </message>
    <message>
        <source>Which posts</source>
        <translation>Những bài nào</translation>
    </message>
</context>
<context>
    <name>crivo::ui::RuleDialog</name>
    <message>
        <source>Add an example</source>
        <translation>Thêm ví dụ</translation>
    </message>
    <message>
        <source>Make a rule</source>
        <translation>Đặt quy tắc</translation>
    </message>
    <message>
        <source>Search the posts by words or by id</source>
        <translation>Tìm bài theo từ hoặc theo id</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>Bài đăng</translation>
    </message>
    <message>
        <source>Optional. It is added to the label&apos;s guideline, and published</source>
        <translation>Không bắt buộc. Quy tắc được thêm vào hướng dẫn của nhãn và công bố</translation>
    </message>
    <message>
        <source>It is</source>
        <translation>Đây là</translation>
    </message>
    <message>
        <source>It is not</source>
        <translation>Không phải</translation>
    </message>
    <message>
        <source>The rule</source>
        <translation>Quy tắc</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
    <message>
        <source>This becomes your ruling on the post. Under “It is not”, a quoted post is a counter-example. Whoever sees it can no longer label it blind.</source>
        <translation>Đây sẽ là phán quyết của bạn về bài. Ở nhãn “Không phải”, bài được trích là phản ví dụ. Ai đã thấy bài sẽ không thể gán nhãn độc lập cho nó nữa.</translation>
    </message>
    <message>
        <source>Choose a post first.</source>
        <translation>Hãy chọn một bài trước.</translation>
    </message>
    <message>
        <source>Quote the post in the codebook</source>
        <translation>Trích bài vào sổ tay</translation>
    </message>
</context>
<context>
    <name>crivo::ui::SchemePage</name>
    <message>
        <source>Scheme</source>
        <translation>Lược đồ</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>Bỏ thay đổi</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
    <message>
        <source>The scheme has unsaved changes</source>
        <translation>Lược đồ có thay đổi chưa lưu</translation>
    </message>
    <message>
        <source>What do you want to do with them?</source>
        <translation>Bạn muốn làm gì với chúng?</translation>
    </message>
    <message>
        <source>Save them</source>
        <translation>Lưu lại</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>Bỏ đi</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>Tiêu chí</translation>
    </message>
    <message>
        <source>Add a dimension</source>
        <translation>Thêm tiêu chí</translation>
    </message>
    <message>
        <source>Remove the dimension</source>
        <translation>Xóa tiêu chí</translation>
    </message>
    <message>
        <source>Ask it earlier</source>
        <translation>Hỏi sớm hơn</translation>
    </message>
    <message>
        <source>Ask it later</source>
        <translation>Hỏi muộn hơn</translation>
    </message>
    <message>
        <source>Posts labelled before “%1” had its present guidelines: %2. Their answers stand until new ones are given.</source>
        <translation>Số bài được gán nhãn trước khi “%1” có hướng dẫn hiện tại: %2. Câu trả lời cũ vẫn có hiệu lực cho đến khi có câu trả lời mới.</translation>
    </message>
    <message>
        <source>Send them back to the queue</source>
        <translation>Trả lại hàng đợi</translation>
    </message>
    <message>
        <source>Its name, which becomes a column of exports:</source>
        <translation>Tên tiêu chí, sẽ thành một cột trong tệp xuất:</translation>
    </message>
</context>
<context>
    <name>crivo::ui::ScoreHistogram</name>
    <message>
        <source>The model&apos;s probabilities, and the threshold between high and low</source>
        <translation>Các xác suất của mô hình, và ngưỡng giữa cao và thấp</translation>
    </message>
    <message numerus="yes">
        <source>%1 to %2: %Ln post(s)</source>
        <translation>
            <numerusform>%1 đến %2: %Ln bài</numerusform>
        </translation>
    </message>
    <message>
        <source>Posts by the model&apos;s probability, on a logarithmic scale</source>
        <translation>Số bài theo xác suất của mô hình, trên thang lô-ga-rít</translation>
    </message>
</context>
<context>
    <name>crivo::ui::Serving</name>
    <message>
        <source>First start serving, on the Invitations tab. The link works only then.</source>
        <translation>Trước hết hãy bắt đầu phục vụ ở thẻ Lời mời. Khi đó liên kết mới dùng được.</translation>
    </message>
    <message>
        <source>serving annotators</source>
        <translation>đang phục vụ người gán nhãn</translation>
    </message>
    <message>
        <source>annotators in browsers are waiting: %1</source>
        <translation>người gán nhãn trên trình duyệt đang chờ: %1</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Liên kết</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Sao chép</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Đã sao chép</translation>
    </message>
    <message>
        <source>The link as a QR code</source>
        <translation>Liên kết dưới dạng mã QR</translation>
    </message>
</context>
<context>
    <name>crivo::ui::SharingPage</name>
    <message>
        <source>Sharing</source>
        <translation>Chia sẻ</translation>
    </message>
    <message>
        <source>Sync now</source>
        <translation>Đồng bộ ngay</translation>
    </message>
    <message>
        <source>Start sharing</source>
        <translation>Bắt đầu chia sẻ</translation>
    </message>
    <message>
        <source>This project is not shared</source>
        <translation>Dự án này chưa được chia sẻ</translation>
    </message>
    <message>
        <source>Syncing…</source>
        <translation>Đang đồng bộ…</translation>
    </message>
    <message>
        <source>A large update is waiting</source>
        <translation>Có bản cập nhật lớn đang chờ</translation>
    </message>
    <message>
        <source>Synced %1. Some files are still on their way</source>
        <translation>Đã đồng bộ lúc %1. Một số tệp vẫn đang được chuyển đến</translation>
    </message>
    <message>
        <source>Synced %1</source>
        <translation>Đã đồng bộ lúc %1</translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation>Ngừng chia sẻ</translation>
    </message>
    <message>
        <source>Make this copy mine</source>
        <translation>Nhận bản sao này</translation>
    </message>
    <message>
        <source>Save a bundle…</source>
        <translation>Lưu gói…</translation>
    </message>
    <message>
        <source>Save a bundle</source>
        <translation>Lưu gói</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>Thủ công</translation>
    </message>
    <message>
        <source>Not synced. Your work is saved on this computer</source>
        <translation>Chưa đồng bộ. Công việc của bạn đã lưu trên máy này</translation>
    </message>
    <message>
        <source>Synced %1. Your latest work will be sent soon</source>
        <translation>Đã đồng bộ lúc %1. Phần việc mới nhất của bạn sẽ sớm được gửi</translation>
    </message>
    <message>
        <source>Import a bundle…</source>
        <translation>Nhập gói…</translation>
    </message>
    <message>
        <source>Import a bundle</source>
        <translation>Nhập gói</translation>
    </message>
    <message>
        <source>A bundle is one file with all the posts and labels, to send by email or on a USB drive.</source>
        <translation>Gói là một tệp chứa mọi bài và nhãn, để gửi qua email hoặc ổ USB.</translation>
    </message>
    <message>
        <source>The server lets in only members, takes each one&apos;s own work, and leaves the rest to leads. “crivo host” prepares it.</source>
        <translation>Máy chủ chỉ cho thành viên vào, nhận phần việc của chính mỗi người, và dành phần còn lại cho trưởng nhóm. “crivo host” dùng để chuẩn bị máy chủ.</translation>
    </message>
    <message>
        <source>Use a folder on a network drive, or one that Nextcloud, Syncthing or Dropbox shares. Others then choose “Join a team” and name the same folder. Whoever can write to it is trusted: they can read everything, and act as anyone.</source>
        <translation>Hãy dùng thư mục trên ổ đĩa mạng, hoặc thư mục được Nextcloud, Syncthing hay Dropbox chia sẻ. Sau đó những người khác chọn “Tham gia nhóm” và nêu cùng thư mục đó. Ai ghi được vào thư mục đều được tin cậy: họ có thể đọc mọi thứ và thao tác dưới tên bất kỳ ai.</translation>
    </message>
    <message>
        <source>%1 (this copy)</source>
        <translation>%1 (bản sao này)</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>Trưởng nhóm</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Người gán nhãn</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Chưa có</translation>
    </message>
    <message>
        <source>Has a copy</source>
        <translation>Có bản sao</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Vai trò</translation>
    </message>
    <message>
        <source>Latest label received</source>
        <translation>Nhãn nhận gần nhất</translation>
    </message>
    <message>
        <source>No, the path is wrong</source>
        <translation>Không, đường dẫn sai</translation>
    </message>
    <message>
        <source>Yes, and I will tell the others to move too</source>
        <translation>Có, và tôi sẽ báo mọi người cùng chuyển</translation>
    </message>
    <message>
        <source>Move the team to this folder?</source>
        <translation>Chuyển nhóm sang thư mục này?</translation>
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
        <translation>Dự án mới…</translation>
    </message>
    <message>
        <source>Drop a file of posts here</source>
        <translation>Thả tệp bài đăng vào đây</translation>
    </message>
    <message>
        <source>A table, JSON Lines, or a dump from a platform. You will see a preview before anything is made.</source>
        <translation>Bảng, JSON Lines hoặc dữ liệu trích xuất từ một nền tảng. Bạn sẽ được xem trước khi dự án được tạo.</translation>
    </message>
    <message>
        <source>Label posts with a model that learns as you go.</source>
        <translation>Gán nhãn bài đăng với mô hình học theo khi bạn làm.</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>Mở dự án…</translation>
    </message>
    <message>
        <source>Join a team…</source>
        <translation>Tham gia nhóm…</translation>
    </message>
    <message>
        <source>Try the demo</source>
        <translation>Thử bản demo</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Dự án gần đây</translation>
    </message>
</context>
<context>
    <name>crivo::ui::StatusLine</name>
    <message>
        <source>%L1 by you</source>
        <translation>bạn đã gán %L1</translation>
    </message>
    <message>
        <source>%L1 of %L2 labelled and saved</source>
        <translation>đã gán nhãn và lưu %L1/%L2</translation>
    </message>
</context>
<context>
    <name>crivo::ui::StepWizard</name>
    <message>
        <source>Back</source>
        <translation>Quay lại</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Tiếp</translation>
    </message>
</context>
<context>
    <name>crivo::ui::TeamPage</name>
    <message>
        <source>Team</source>
        <translation>Nhóm</translation>
    </message>
    <message>
        <source>Add a person…</source>
        <translation>Thêm người…</translation>
    </message>
    <message>
        <source>Leaving someone out deletes nothing, and does not change agreement.</source>
        <translation>Không tính một người sẽ không xóa gì và không làm đổi độ đồng thuận.</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Đổi tên…</translation>
    </message>
    <message>
        <source>Groups…</source>
        <translation>Tổ…</translation>
    </message>
    <message>
        <source>Make a lead</source>
        <translation>Làm trưởng nhóm</translation>
    </message>
    <message>
        <source>Merge into…</source>
        <translation>Gộp vào…</translation>
    </message>
    <message>
        <source>Undo a merge…</source>
        <translation>Hoàn tác gộp…</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Audit share</source>
        <translation>Tỷ lệ thẩm định</translation>
    </message>
    <message>
        <source>People for each audit post</source>
        <translation>Số người cho mỗi bài thẩm định</translation>
    </message>
    <message>
        <source>The random audit</source>
        <translation>Mẫu thẩm định ngẫu nhiên</translation>
    </message>
    <message>
        <source>Part of everyone&apos;s queue is drawn at random and shown with no suggestion. Those posts go to more than one person, so they measure both agreement and the model. All others go to one person.</source>
        <translation>Một phần hàng đợi của mỗi người được rút ngẫu nhiên và hiển thị không kèm gợi ý. Các bài đó được giao cho nhiều người, nên đo được cả độ đồng thuận lẫn mô hình. Mọi bài khác chỉ giao cho một người.</translation>
    </message>
    <message>
        <source>Share of the queue</source>
        <translation>Tỷ lệ trong hàng đợi</translation>
    </message>
    <message>
        <source>People for each post</source>
        <translation>Số người mỗi bài</translation>
    </message>
    <message>
        <source>%1 (also %2)</source>
        <translation>%1 (còn gọi là %2)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Vai trò</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Tổ</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Đã gán</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Bỏ qua</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Không rõ</translation>
    </message>
    <message>
        <source>Make an annotator</source>
        <translation>Làm người gán nhãn</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Thêm người</translation>
    </message>
    <message>
        <source>Their name, as it will appear in exports:</source>
        <translation>Tên người đó, như sẽ hiện trong tệp xuất:</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Đổi tên</translation>
    </message>
    <message>
        <source>Their labels move to the new name.</source>
        <translation>Nhãn của họ chuyển sang tên mới.</translation>
    </message>
    <message>
        <source>Who is “%1” the same person as? Where both names answered a post, the later answer counts. This can be undone.</source>
        <translation>“%1” và ai là cùng một người? Nếu cả hai tên đã trả lời một bài, câu trả lời sau được tính. Có thể hoàn tác việc này.</translation>
    </message>
    <message>
        <source>Which name belongs to a separate person?</source>
        <translation>Tên nào là của một người khác?</translation>
    </message>
    <message>
        <source>The groups that %1 belongs to, with commas between:</source>
        <translation>Các tổ của %1, cách nhau bằng dấu phẩy:</translation>
    </message>
    <message>
        <source>Merge two names</source>
        <translation>Gộp hai tên</translation>
    </message>
    <message>
        <source>Undo a merge</source>
        <translation>Hoàn tác gộp</translation>
    </message>
    <message>
        <source>Counts in gold</source>
        <translation>Tính vào chuẩn</translation>
    </message>
    <message>
        <source>Teaches the models</source>
        <translation>Dạy mô hình</translation>
    </message>
</context>
<context>
    <name>crivo::ui::Workspace</name>
    <message>
        <source>Waiting for other work on the project to be saved</source>
        <translation>Đang chờ lưu công việc khác trong dự án</translation>
    </message>
    <message>
        <source>the trainer failed, but labels are saved: see Models</source>
        <translation>huấn luyện gặp lỗi, nhưng nhãn đã lưu: xem trang Mô hình</translation>
    </message>
</context>
</TS>
