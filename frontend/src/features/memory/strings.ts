import { strings } from "@/kit/strings";

export const t = strings({
  intro: {
    en: "What FinSense knows about you. Your profile holds in every chat, and a note is recalled when it matters.",
    ur: "FinSense آپ کے بارے میں جو جانتا ہے۔ پروفائل ہر گفتگو میں لاگو ہوتی ہے، اور نوٹ ضرورت پڑنے پر یاد کیا جاتا ہے۔",
  },
  profile: { en: "Profile", ur: "پروفائل" },
  saved: { en: "Saved", ur: "محفوظ ہو گیا" },
  exclusionsHint: {
    en: "Tickers, companies or lines of business, with commas between them.",
    ur: "ٹکر، کمپنیاں یا کاروبار کی اقسام، درمیان میں کوما لگا کر۔",
  },
  notes: { en: "Notes", ur: "نوٹس" },
  note: { en: "Note", ur: "نوٹ" },
  newNote: { en: "New note", ur: "نیا نوٹ" },
  add: { en: "Add", ur: "شامل کریں" },
  find: { en: "Find a note", ur: "نوٹ تلاش کریں" },
  more: { en: "Show more", ur: "مزید دکھائیں" },
  editNote: { en: "Edit note", ur: "نوٹ میں ترمیم کریں" },
  deleteNote: { en: "Delete note", ur: "نوٹ حذف کریں" },
  forGood: {
    en: "It is removed for good, with the traces that quote it.",
    ur: "یہ ہمیشہ کے لیے مٹ جائے گا، ان ٹریس سمیت جن میں یہ درج ہے۔",
  },
  changes: { en: "Recent changes", ur: "حالیہ تبدیلیاں" },
  noChanges: { en: "Nothing has changed lately.", ur: "حال میں کچھ نہیں بدلا۔" },
  export: { en: "Export", ur: "ایکسپورٹ کریں" },
  clear: { en: "Clear memory", ur: "یادداشت صاف کریں" },
  clearWarning: {
    en: "Your profile and every note are removed for good, with the traces that quote them. Your chats stay.",
    ur: "آپ کی پروفائل اور تمام نوٹس ہمیشہ کے لیے مٹ جائیں گے، ان ٹریس سمیت جن میں وہ درج ہیں۔ گفتگوئیں باقی رہیں گی۔",
  },
  undo: { en: "Undo", ur: "واپس لیں" },
  undone: { en: "Undone", ur: "واپس لے لیا" },
  because: { en: "You said:", ur: "آپ نے کہا:" },
  gone: { en: "a memory that is now deleted", ur: "ایک بات جو اب حذف ہو چکی ہے" },
  noLonger: { en: "No longer", ur: "اب نہیں" },
  firstRun: { en: "Make it yours", ur: "اسے اپنے مطابق بنائیں" },
  firstRunHint: {
    en: "These hold in every chat. You can change them on the Memory page.",
    ur: "یہ ہر گفتگو میں لاگو ہوں گی۔ آپ انہیں یادداشت کے صفحے پر بدل سکتے ہیں۔",
  },
  skip: { en: "Skip", ur: "چھوڑ دیں" },
});

export const actions = strings({
  recalled: { en: "Recalled", ur: "یاد آیا" },
  offered: { en: "Keep for every chat?", ur: "ہر گفتگو کے لیے محفوظ کریں؟" },
  added: { en: "Remembered", ur: "یاد رکھا" },
  changed: { en: "Changed", ur: "بدل دیا" },
  removed: { en: "Forgot", ur: "بھلا دیا" },
  deleted: { en: "Forgot", ur: "بھلا دیا" },
});

export const fields = strings({
  language: { en: "Answer in", ur: "جواب کی زبان" },
  market: { en: "Home market", ur: "آپ کی مارکیٹ" },
  currency: { en: "Currency", ur: "کرنسی" },
  shariah_only: { en: "Investments", ur: "سرمایہ کاری" },
  shariah_standard: { en: "Shariah standard", ur: "شرعی معیار" },
  risk_tolerance: { en: "Risk tolerance", ur: "خطرے کی برداشت" },
  horizon_years: { en: "Horizon in years", ur: "مدت، سالوں میں" },
  exclusions: { en: "Never suggest", ur: "کبھی تجویز نہ کریں" },
});

export const values = strings({
  unset: { en: "Not set", ur: "طے نہیں" },
  en: { en: "English", ur: "انگریزی" },
  ur: { en: "Urdu", ur: "اردو" },
  "roman-ur": { en: "Roman Urdu", ur: "رومن اردو" },
  true: { en: "Shariah only", ur: "صرف شریعت کے مطابق" },
  false: { en: "Any", ur: "کوئی بھی" },
  conservative: { en: "Conservative", ur: "محتاط" },
  moderate: { en: "Moderate", ur: "معتدل" },
  aggressive: { en: "Aggressive", ur: "جارحانہ" },
});
