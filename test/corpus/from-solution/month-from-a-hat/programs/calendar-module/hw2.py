from random import randrange
import calendar

n=randrange(1,13)
#2023 isnt a leap year
print(f"{n} - {calendar.month_name[n]} ({calendar.monthrange(2023,n)[1]} days)")
