### The puzzle's page. Messages here may use variables and selectors only.

way-puzzle = لغز اليوم
    .about = لعب فردي: كشف الذئاب من أقوال الجالسين.

puzzle-numbered = اللغز { $number }
puzzle-level = المستوى
    .easy = سهل
    .medium = متوسط
    .hard = صعب
    .solved = تم حلّه
puzzle-streak = أيام متتالية: { $count }
puzzle-dealing = جارٍ توزيع البطاقات…
puzzle-retry = إعادة المحاولة
puzzle-the-rule = القاعدة والتشكيلة
puzzle-cards = ما تفعله كل بطاقة
    .about = ثلاث منها في الوسط. يتصرف كل لاعب حسب بطاقته الأولى، حتى لو بُدّلت.
puzzle-claims = أقوالهم
    .about = نقرة على القلم لتدوين مَن يصدق ومَن يكذب.
puzzle-note =
    .none = ملاحظتك على كلام { $name }: لا شيء
    .truthful = ملاحظتك على كلام { $name }: صدق
    .lying = ملاحظتك على كلام { $name }: كذب
puzzle-really = كذب. البطاقة الأولى: { $role }
puzzle-pick = { $count ->
        [one] المطلوب اختيار لاعب واحد
       *[other] المطلوب اختيار لاعبَين
    }
    .more = بقي اختيار لاعب آخر
puzzle-accuse = اتهام { $names }
puzzle-wrong = لا يمكن أن يكون الجواب { $name }.
    .proof = كيف عرفنا ذلك؟
puzzle-hint = تلميح
    .title = من هنا نبدأ
puzzle-give-up = عرض الحل
puzzle-outcome = { $count ->
        [one] عند الفجر، بطاقة المستذئب مع { $names }.
       *[other] عند الفجر، بطاقتا المستذئب مع { $names }.
    }
    .alone = حُلّ من أول محاولة!
    .helped = حُلّ اللغز!
    .shown = الحل
puzzle-reasoning = طريقة الاستنتاج
puzzle-night = ما جرى في الليل
    .dawn = البطاقات كما هي عند الفجر.
puzzle-others = وماذا عن الباقين؟
puzzle-why-not = لماذا نستبعد { $name }؟
puzzle-another = لغز آخر
puzzle-harder = لغز أصعب
puzzle-today = لغز اليوم
puzzle-link = إرسال هذا اللغز إلى صديق
    .copy = نسخ
    .copied = تم نسخ الرابط.
    .selected = الرابط محدد، ويمكن نسخه من قائمة المتصفح.
