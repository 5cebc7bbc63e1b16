from playwright.sync_api import expect

from finsense.documents.kmi_notice import read_notice
from tests.shariah.notices import notice_pdf
from tests.web.browser import PHONE


def test_the_verdict_card(visit, own_server):
    server = own_server(model=False)
    notice = read_notice(notice_pdf()).model_dump(mode="json")
    server.client.request("PUT", "shariah", "notice", json=notice)
    path = f"/chat/{server.ask('/shariah OGDC HBL').chat}"

    app = visit(server, path)
    ogdc, hbl = (app.card("Shariah screening").get_by_role("group").nth(at) for at in (0, 1))
    income = ogdc.get_by_role("listitem").filter(has_text="Impure income")
    expect(income).to_contain_text("10.00%Limit < 5.00%")
    expect(income.get_by_role("img", name="Not met")).to_be_visible()
    expect(ogdc).to_contain_text("Accounts to30 Jun 2026Exception in the noticeLate payments")
    expect(hbl).to_contain_text("Not compliant")
    expect(hbl).to_contain_text("MEBL.KA")
    assert "HBL.KA,Habib Bank Ltd,Not compliant,KMI" in app.download(app.button("Download CSV"))
    app.assert_accessible()

    urdu = visit(server, path, device=PHONE, language="ur", theme="dark")
    expect(urdu.card("شرعی اسکریننگ")).to_contain_text("شریعت کے مطابق نہیں")
    urdu.assert_accessible()
