l = []
x = int(input("Score: "))
while x != -1:
    if x > 100: print("Not valid")
    else: l.append(x)
    x = int(input("Score: "))
if l == []: print("No scores")
else:
    a = sum(l) / len(l)
    print(f"Number: {len(l)}\nAverage: {a:.1f}\nHigh: {max(l)}\nLow: {min(l)}")
    print("Letter:", "A" if a > 90 else "B" if a > 80 else "C" if a > 70 else "D" if a > 60 else "F")
