print("Grade Report")
n = int(input("How many students (1-5)? "))
while n < 1 or n > 5:
    print("Please enter a number from 1 to 5.")
    n = int(input("How many students (1-5)? "))

names = []
allMarks = []
for s in range(n):
    names.append(input("Name of student " + str(s + 1) + ": "))
    row = []
    while len(row) < 3:
        m = int(input("Mark " + str(len(row) + 1) + ": "))
        if m < 0 or m > 100:
            print("A mark must be from 0 to 100.")
        else:
            row.append(m)
    allMarks.append(row)

print("Name         M1   M2   M3  Average  Grade")
best = -1
bestName = ""
numPassed = 0
everything = 0
for s in range(n):
    a, b, c = allMarks[s]
    avg = (a + b + c) / 3
    everything = everything + a + b + c
    if avg >= 90:
        g = "A"
    elif avg >= 80:
        g = "B"
    elif avg >= 70:
        g = "C"
    elif avg >= 60:
        g = "D"
    else:
        g = "F"
    if g != "F":
        numPassed = numPassed + 1
    if avg > best:
        best = avg
        bestName = names[s]
    print("%-10s%5d%5d%5d%9.2f  %s" % (names[s], a, b, c, avg, g))

print("Class average: %.2f" % (everything / (n * 3)))
print("Top student: " + bestName)
print("Passed: " + str(numPassed))
