month = int(input("what month were you born (number): "))
day = int(input("what day: "))

if month<1 or month>12:
    print("theres no such month")
elif day<1 or day>31 or (month==2 and day>29) or (month in [4,6,9,11] and day>30):
    print("theres no such day in that month")
else:
    if month == 12:
        sign = 'sagittarius' if (day < 22) else 'capricorn'
    elif month == 1:
        sign = 'capricorn' if (day < 20) else 'aquarius'
    elif month == 2:
        sign = 'aquarius' if (day < 19) else 'pisces'
    elif month == 3:
        sign = 'pisces' if (day < 21) else 'aries'
    elif month == 4:
        sign = 'aries' if (day < 20) else 'taurus'
    elif month == 5:
        sign = 'taurus' if (day < 21) else 'gemini'
    elif month == 6:
        sign = 'gemini' if (day < 21) else 'cancer'
    elif month == 7:
        sign = 'cancer' if (day < 23) else 'leo'
    elif month == 8:
        sign = 'leo' if (day < 23) else 'virgo'
    elif month == 9:
        sign = 'virgo' if (day < 23) else 'libra'
    elif month == 10:
        sign = 'libra' if (day < 23) else 'scorpio'
    elif month == 11:
        sign = 'scorpio' if (day < 22) else 'sagittarius'
    print("your astrological sign is :",sign)
