import datetime

signs = [(1,20,"Aquarius"),(2,19,"Pisces"),(3,21,"Aries"),(4,20,"Taurus"),
 (5,21,"Gemini"),(6,21,"Cancer"),(7,23,"Leo"),(8,23,"Virgo"),(9,23,"Libra"),
 (10,23,"Scorpio"),(11,22,"Sagittarius"),(12,22,"Capricorn")]

print("~*~ Star Signs ~*~")
m = int(input("Month: "))
d = int(input("Day: "))
try:
    bday = datetime.date(2000, m, d)  # leap year so feb 29 works
    answer = "Capricorn"
    for s in signs:
        if (m, d) >= (s[0], s[1]):
            answer = s[2]
    print("People born on", bday.strftime("%B"), d, "are", answer + "!")
except ValueError:
    print(f"Oops, {m}/{d} isn't a real birthday.")
