names = {1:"January",2:"February",3:"March",4:"April",5:"May",6:"June",7:"July",8:"August",9:"September",10:"October",11:"November",12:"December"}
m = int(input("Enter the month: "))
y = int(input("Enter the year: "))
s = int(input("Enter the start day (0-6): "))
if m == 2:
    if y % 4 == 0:
        total = 29
    else:
        total = 28
elif m in [4,6,9,11]:
    total = 30
else:
    total = 31
print(names[m], y)
print("Su Mo Tu We Th Fr Sa")
print("   " * s, end="")
for d in range(1, total + 1):
    print(f"{d:2}", end=" ")
    if (d + s) % 7 == 0:
        print()
print()
print("Days in month:", total)
