def leap(y):
    if y % 100 == 0:
        return y % 400 == 0
    return y % 4 == 0

def line():
    print("+----" * 7 + "+")

print("~~~ CALENDAR MAKER ~~~")
m = int(input("month --> "))
y = int(input("year --> "))
w = int(input("first day (Sunday=0) --> "))
months = "JANUARY FEBRUARY MARCH APRIL MAY JUNE JULY AUGUST SEPTEMBER OCTOBER NOVEMBER DECEMBER".split()
n = 31
if m in (4, 6, 9, 11):
    n = 30
elif m == 2:
    n = 29 if leap(y) else 28
cells = [""] * w + list(range(1, n + 1))
while len(cells) % 7 != 0:
    cells.append("")
print((months[m-1] + " " + str(y)).center(36, "*"))
line()
print("| Su | Mo | Tu | We | Th | Fr | Sa |")
line()
for i in range(0, len(cells), 7):
    for c in cells[i:i+7]:
        print("| %2s " % c, end="")
    print("|")
    line()
print("Total days:", n)
