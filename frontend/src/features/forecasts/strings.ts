import { strings } from "@/kit/strings";

export const t = strings({
  intro: {
    en: "Every forecast is kept with its rule and date, and scored once its outcome is known.",
    ur: "ہر پیش گوئی اپنے اصول اور تاریخ کے ساتھ محفوظ ہوتی ہے، اور نتیجہ آنے پر جانچی جاتی ہے۔",
  },
  none: {
    en: "No forecasts yet. In a chat, ask something like:",
    ur: "ابھی کوئی پیش گوئی نہیں۔ گفتگو میں کچھ یوں پوچھیں:",
  },
  open: { en: "Open", ur: "نتیجے کی منتظر" },
  settled: { en: "Settled", ur: "طے شدہ" },
  scenario: { en: "Scenario", ur: "صورت" },
  chance: { en: "Chance", ur: "امکان" },
  prior: { en: "Prior", ur: "شماریاتی اندازہ" },
  happened: { en: "Happened", ur: "پیش آیا" },
  consensus: { en: "Consensus", ur: "تجزیہ کاروں کی توقع" },
  startedAt: { en: "Started at", ur: "ابتدائی سطح" },
  reportDate: { en: "Report date", ur: "نتائج کی تاریخ" },
  due: { en: "Due", ur: "مقررہ تاریخ" },
  observed: { en: "Outcome", ur: "نتیجہ" },
  byHand: { en: "settled by you", ur: "آپ نے طے کیا" },
  statistical: { en: "Statistical prior", ur: "شماریاتی اندازہ" },
  judgement: { en: "The model's judgement", ur: "ماڈل کی رائے" },

  entered: { en: "In your ledger", ur: "آپ کے ریکارڈ میں درج ہے" },
  earlier_stands: {
    en: "Your ledger keeps the earlier forecast of this question",
    ur: "اس سوال کی پہلی پیش گوئی ہی ریکارڈ میں رہے گی",
  },
  too_late: {
    en: "Not scored: the outcome could already be known",
    ur: "درج نہیں ہوئی: نتیجہ پہلے ہی معلوم ہو سکتا ہے",
  },
  old_data: {
    en: "Not scored: it rests on a saved copy of the data",
    ur: "درج نہیں ہوئی: یہ پرانے محفوظ ڈیٹا پر مبنی ہے",
  },
  no_consensus: {
    en: "Not scored: there is no consensus to settle it against",
    ur: "درج نہیں ہوئی: موازنے کے لیے تجزیہ کاروں کی کوئی توقع موجود نہیں",
  },

  settle: { en: "Settle", ur: "نتیجہ درج کریں" },
  reopen: { en: "Reopen", ur: "دوبارہ کھولیں" },
  whatHappened: { en: "What happened?", ur: "کیا ہوا؟" },
  settlesItself: {
    en: "This one settles by itself when the data comes. Settle it only if that has failed.",
    ur: "ڈیٹا آنے پر یہ خود طے ہو جاتی ہے۔ صرف اس صورت میں درج کریں جب ایسا نہ ہو سکے۔",
  },
  deleteTitle: { en: "Delete this forecast?", ur: "یہ پیش گوئی حذف کریں؟" },
  deleteWarning: {
    en: "It leaves the score too, and cannot be brought back.",
    ur: "یہ اسکور سے بھی نکل جائے گی، اور واپس نہیں آ سکے گی۔",
  },

  score: { en: "Score", ur: "اسکور" },
  brier: { en: "Brier score", ur: "برائر اسکور" },
  aboutBrier: {
    en: "A lower Brier score is better: 0 is perfect, and 2 is certain and wrong. A few dozen forecasts are needed before it means much.",
    ur: "برائر اسکور جتنا کم ہو اتنا بہتر: 0 بالکل درست ہے اور 2 پورے یقین سے غلط۔ چند درجن پیش گوئیوں کے بعد ہی یہ معنی رکھتا ہے۔",
  },
  measured: {
    en: (count: number) => `Earnings, prices and rates (${count})`,
    ur: (count: number) => `آمدنی، قیمتیں اور شرحیں (${count})`,
  },
  events: {
    en: (count: number) => `Other events (${count})`,
    ur: (count: number) => `دیگر واقعات (${count})`,
  },
  evenGuess: { en: "Even guess", ur: "برابر کا اندازہ" },
  calibration: { en: "Calibration", ur: "امکانات کی درستی" },
  aboutCalibration: {
    en: "Across: the chance given. Up: how often it happened. Good forecasts lie near the diagonal.",
    ur: "افقی: بتایا گیا امکان۔ عمودی: کتنی بار پیش آیا۔ اچھی پیش گوئیاں ترچھی لکیر کے قریب ہوتی ہیں۔",
  },
  scenarios: {
    en: (count: number) => `Scenarios: ${count}`,
    ur: (count: number) => `صورتیں: ${count}`,
  },
});
