import { strings } from "@/kit/strings";

export const t = strings({
  newChat: { en: "New chat", ur: "نئی گفتگو" },
  headline: { en: "Ask about any market.", ur: "کسی بھی مارکیٹ کے بارے میں پوچھیں" },
  promise: {
    en: "Every figure shows its source and date. One that can’t be checked says so.",
    ur: "ہر عدد کے ساتھ اس کا ماخذ اور تاریخ ہے۔ جس کی تصدیق نہ ہو، اس پر نشان ہوتا ہے۔",
  },
  starters: { en: "Questions to try", ur: "آزمانے کے لیے سوالات" },
  noModel: {
    en: "Prices, charts and economic data work now. Advice and follow-ups need a language model.",
    ur: "قیمتیں، چارٹ اور معاشی اعداد ابھی دستیاب ہیں۔ مشورے اور مزید سوالات کے لیے لینگویج ماڈل چاہیے۔",
  },
  setUp: { en: "Set one up", ur: "سیٹ اپ کریں" },
  missing: {
    en: "There is no such chat. It may have been deleted.",
    ur: "یہ گفتگو موجود نہیں۔ شاید حذف کر دی گئی ہے۔",
  },
  loadEarlier: { en: "Show earlier messages", ur: "پچھلے پیغامات دکھائیں" },
  partlyPrinted: {
    en: "Earlier messages are left out. The chat’s own Print button includes them.",
    ur: "پچھلے پیغامات شامل نہیں۔ گفتگو کا اپنا پرنٹ بٹن انہیں بھی شامل کرتا ہے۔",
  },
  toEnd: { en: "Go to the latest", ur: "تازہ ترین پر جائیں" },
  sending: { en: "Sending", ur: "بھیجا جا رہا ہے" },
  working: { en: "Working", ur: "کام جاری ہے" },
  answered: { en: "The answer is ready.", ur: "جواب تیار ہے۔" },
  steps: {
    en: (count: number) => (count === 1 ? "1 step" : `${count} steps`),
    ur: (count: number) => (count === 1 ? "1 مرحلہ" : `${count} مراحل`),
  },
  failures: { en: (count: number) => `${count} failed`, ur: (count: number) => `${count} ناکام` },
  running: { en: "Running", ur: "جاری" },
  ok: { en: "Done", ur: "مکمل" },
  failed: { en: "Failed", ur: "ناکام" },
  unfinished: { en: "Not finished", ur: "نامکمل" },
  planned: { en: "Next", ur: "اگلا" },
  stopped: { en: "You stopped this answer.", ur: "آپ نے یہ جواب روک دیا۔" },
  unverified: {
    en: (count: number) =>
      count === 1
        ? "1 figure could not be verified. Check it before you rely on it."
        : `${count} figures could not be verified. Check them before you rely on them.`,
    ur: (count: number) =>
      `${count} ${count === 1 ? "عدد" : "اعداد"} کی تصدیق نہیں ہو سکی۔ بھروسا کرنے سے پہلے جانچ لیں۔`,
  },
  copy: { en: "Copy answer", ur: "جواب کاپی کریں" },
  copied: { en: "Copied", ur: "کاپی ہو گیا" },
  retry: { en: "Retry", ur: "دوبارہ پوچھیں" },
  edit: { en: "Edit question", ur: "سوال میں ترمیم کریں" },
  question: { en: "Question", ur: "سوال" },
  resend: { en: "Resend", ur: "دوبارہ بھیجیں" },
  trace: { en: "Trace", ur: "ٹریس" },
  replaceTitle: { en: "Ask again from here?", ur: "یہاں سے دوبارہ پوچھیں؟" },
  replaceWarning: {
    en: (count: number) =>
      count === 1
        ? "The later question in this chat, and its answer, will be removed."
        : `The ${count} later questions in this chat, and their answers, will be removed.`,
    ur: (count: number) =>
      count === 1
        ? "اس کے بعد کا سوال اور اس کا جواب حذف ہو جائے گا۔"
        : `اس کے بعد کے ${count} سوال اور ان کے جواب حذف ہو جائیں گے۔`,
  },
  replace: { en: "Remove and ask", ur: "حذف کر کے پوچھیں" },
});
