t = input("when does the ferry leave? ").split()
h = int(t[0])
m = int(t[1])
while h not in range(24) or m not in range(60):
    print("thats not a real time")
    t = input("when does the ferry leave? ").split()
    h = int(t[0])
    m = int(t[1])
mins = int(input("how long is the trip? "))
day = 0
for i in range(mins):
    m += 1
    if m == 60:
        m = 0
        h += 1
    if h == 24:
        h = 0
        day += 1
mm = str(m).zfill(2)
print("you get there at " + str(h).zfill(2) + ":" + mm)
if h == 0:
    print("aka 12:" + mm + " am")
elif h < 12:
    print("aka " + str(h) + ":" + mm + " am")
elif h == 12:
    print("aka 12:" + mm + " pm")
else:
    print("aka " + str(h-12) + ":" + mm + " pm")
if day == 0: print("same day")
else: print(day, "days later")
print("trip was", mins//60, "hours", mins%60, "mins")
