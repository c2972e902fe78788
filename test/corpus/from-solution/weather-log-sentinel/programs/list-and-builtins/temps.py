temps = []
while True:
    t = int(input("Temp? (-999 quits) "))
    if t == -999:
        break
    temps.append(t)

if len(temps) > 0:
    print(temps)
    print("min =", min(temps))
    print("max =", max(temps))
    print("avg =", round(sum(temps)/len(temps), 2))
    print("count =", len(temps))
else:
    print("You didnt enter anything!")
