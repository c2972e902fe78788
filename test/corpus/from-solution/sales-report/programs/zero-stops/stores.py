l = []
while True:
    s = int(input("How much did the store sell? (-1 ends) "))
    if s <= 0:
        break
    l.append(s)
best = 1
for i in range(len(l)):
    print("Store", i + 1, "sold", l[i])
    if i > 0 and l[i] > l[i - 1]:
        best = i + 1
print("Grand total:", sum(l))
print("Average: {:.2f}".format(sum(l) / len(l)))
print("Highest selling store:", best)
for i in range(len(l)):
    print(i + 1, "*" * (l[i] // 100))
