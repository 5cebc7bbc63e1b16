import { strings } from "@/kit/strings";

export const t = strings({
  chats: { en: "Chats", ur: "گفتگوئیں" },
  search: { en: "Search chats", ur: "گفتگو تلاش کریں" },
  today: { en: "Today", ur: "آج" },
  week: { en: "Past week", ur: "پچھلا ہفتہ" },
  earlier: { en: "Earlier", ur: "اس سے پہلے" },
  none: { en: "Your chats will be listed here.", ur: "آپ کی گفتگوئیں یہاں نظر آئیں گی۔" },
  noMatch: { en: "No chat has those words.", ur: "ان الفاظ والی کوئی گفتگو نہیں ملی۔" },
  more: { en: "Show more", ur: "مزید دکھائیں" },
  rename: { en: "Rename chat", ur: "گفتگو کا نام بدلیں" },
  title: { en: "Title", ur: "عنوان" },
  remove: { en: "Delete chat", ur: "گفتگو حذف کریں" },
  forGood: {
    en: "Its messages, charts and traces, and the notes learned from it, are removed for good.",
    ur: "اس کے پیغامات، چارٹ، ٹریس اور اس سے بنے نوٹس ہمیشہ کے لیے مٹ جائیں گے۔",
  },
});
