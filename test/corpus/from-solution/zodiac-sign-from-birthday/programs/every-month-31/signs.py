names = ["Capricorn", "Aquarius", "Pisces", "Aries", "Taurus", "Gemini", "Cancer", "Leo",
         "Virgo", "Libra", "Scorpio", "Sagittarius", "Capricorn"]
cutoff = [20, 19, 21, 20, 21, 21, 23, 23, 23, 23, 22, 22]

month = int(input("Enter birth month: "))
day = int(input("Enter birth day: "))

if 1 <= month <= 12 and 1 <= day <= 31:
    if day < cutoff[month-1]:
        print("Your sign is", names[month-1])
    else:
        print("Your sign is", names[month])
else:
    print("Not a valid date")
