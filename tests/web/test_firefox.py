"""The main path in Firefox, served locally and as a static site."""


def test_a_party_is_asked_about_a_rule_is_written_and_a_fight_begins(firefox, address):
    def find(path):
        return firefox.find_element("xpath", path)

    def press(name):
        named = f"normalize-space()='{name}' or @aria-label='{name}'"
        find(f"//button[{named}][not(@disabled)]").click()

    firefox.navigate(address)
    find("//*[@data-state='done']//section[h3='A hero dies']//*[@class='difference']")
    press("Remove Dragon")
    find("//*[@id='builder'][not(.//li[@aria-label='Dragon'])]")
    press("Add foes…")
    find("//*[@id='presets']//b")
    find("//dialog//input[@type='search']").send_keys("kobold")
    find("//*[@id='presets']//button[b='Kobold']").click()
    done = "//*[@data-state='done'][.//section[h3='Foes killed']//td='0 to 1']"
    find(f"{done}//section[h3='The heroes win']//button[.='100.00%']")
    find(f"{done}//*[contains(@class, 'headlines')]//tr[th='The heroes win']//button").click()
    assert "Kobold" in find("//*[@id='fight'][contains(., 'The winners: heroes.')]").text
    press("Close")

    press("Write")
    find("//*[@role='textbox'][@aria-label='Rules']").send_keys("oops ")
    find("//*[@id='verdict'][contains(., 'mistake')][not(contains(., 'No'))]")
    find("//select[@id='rules']//option[.='oh-injury']").click()
    find("//*[@id='verdict'][.='No mistakes']")

    press("Table")
    find("//*[@id='cast']/option[contains(., 'Odds view')]")
    press("Start")
    press("Start the fight")
    assert "initiative" in find("//*[@id='prompt'][.//h2]").text.lower()
