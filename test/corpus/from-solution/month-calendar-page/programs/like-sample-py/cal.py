names = ["January","February","March","April","May","June","July","August","September","October","November","December"]
lengths = [31,28,31,30,31,30,31,31,30,31,30,31]

month = int(input("Month number (1-12): "))
year = int(input("Year: "))
start = int(input("Weekday of the 1st (0=Sun ... 6=Sat): "))

if year % 400 == 0 or (year % 4 == 0 and year % 100 != 0):
    lengths[1] = 29
days = lengths[month-1]
print()
print(names[month-1], year)
print(" Sun Mon Tue Wed Thu Fri Sat")
row = "    " * start
for d in range(1, days+1):
    row += str(d).rjust(4)
    if len(row) == 28:
        print(row)
        row = ""
if row != "":
    print(row)
print()
print("This month has", days, "days.")
