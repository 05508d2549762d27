### Bots and claims on the pages. Messages here may use variables and selectors, and nothing else.

practise = تدريب فردي ضد الروبوتات
add-bot = إضافة روبوت
fill-table = إضافة { $count ->
        [zero] { $count } روبوت
        [one] روبوت واحد
        [two] روبوتَين
        [few] { $count } روبوتات
        [many] { $count } روبوتًا
       *[other] { $count } روبوت
    }
tap-to-remove = نقرة على الروبوت تزيله.
remove-bot = إزالة الروبوت { $name }
is-bot = روبوت
character =
    .blunt = صريح
    .warm = ودود
    .dramatic = درامي
    .careful = حذِر
    .chatty = ثرثار
    .dry = ساخر
bot-says = { $name }: { $text }
level = مستوى { $name }
level-deducer = خبير
level-novice = مبتدئ
level-llm = نموذج لغوي

claim = تصريح
    .understood = اعتُبر تصريحًا: { $text }
claims = التصريحات
claims-role = الدور المعلن: { $role }
claimed-role = «{ $role }»
no-claims = لم يصرّح أحد بشيء.
claim-role-one-night = أقول إن بطاقتي كانت…
claim-role-classic = أقول إنني…
claim-targets = بدور { $role }، اخترتُ…
claim-then = ثم اخترتُ…
claim-saw = وجدتُ عند { $place }…
claim-woke = استيقظتُ وبطاقتي…
claim-met = رأيتُ…
    .nobody = لا أحد
claim-your-artifact = تحفتي هي…
claim-night = { $number }. { $deed }
    .any = اخترتُ
claim-unsaid = لن أقول
claim-answer =
    .not-found = ليست بطاقة { $card }
    .found = بطاقة { $card }
    .villager = ليس ذئبًا
    .werewolf = ذئب
claim-say = إعلان
claim-withdraw = سحب تصريحي

## Talking with taps

ask = اسأل
    .title = سؤال أو اتهام
    .who = من يتكلم؟
    .whom = لمن؟
    .to = كلام إلى { $name }
say =
    .was = ماذا كان دورك؟
    .suspect = فيمن تشك؟
    .why = لماذا؟
    .vote = ضد من ستصوّت؟
    .accuse = اتهام { $name }
    .retract = سحب اتهامي
    .vouch = تزكية { $name }
    .summary = طلب ملخّص من الطاولة
reading = فُهم هكذا: { $text }
    .nothing = لم تفهم الروبوتات هذه الرسالة.
    .ask = السؤال بنقرة
    .change = تعديل تصريحي
    .withdraw = لم أقصد هذا
for-you = موجّه إليك
    .claim = الرد
    .close = إخفاء
day-ask = مَن الذئب؟ نقرة على لاعب للسؤال أو الاتهام أو التخمين.
day-claim = الروبوتات لا تسمع حديثكم. زر «تصريح» يوصل إليها روايتك.

review = هل كان بوسعنا أن نعرف؟
    .working = نحسب الاحتمالات…
    .odds = احتمال أن يكون كل لاعب ذئبًا
    .moment = اللحظة
    .lie = كذب
    .public = بعين المتفرج
    .own = من مقعدك
    .wolf = ذئب
    .first-lie = أول كذبة كان يمكن كشفها
    .sampled = هذه الاحتمالات مقدّرة من عيّنة، وقد تخطئ بمقدار { $points ->
        [zero] { $points } نقطة
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    }.
percent = { $percent }%

balance = القرية { $villageLow }–{ $villageHigh }%، الذئاب { $wolvesLow }–{ $wolvesHigh }%.
    .village = الكفة للقرية.
    .wolves = الكفة للذئاب.
    .even = الكفتان متقاربتان.
    .unsure = لم يتضح الأمر بعد.
    .source = من { $games ->
        [zero] { $games } مباراة
        [one] مباراة واحدة
        [two] مباراتين
        [few] { $games } مباريات
        [many] { $games } مباراة
       *[other] { $games } مباراة
    } للروبوتات. لعب البشر مختلف.
    .working = الروبوتات تجرّب هذه التشكيلة لتعرف لمن تميل الكفة…
    .too-slow = هذه التشكيلة تأخذ من الروبوتات وقتًا أطول من أن نعرف لمن تميل الكفة.
