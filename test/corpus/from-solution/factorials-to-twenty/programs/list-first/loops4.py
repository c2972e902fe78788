facts = [1]
n = 2
while n <= 20:
    facts.append(facts[-1] * n)
    n += 1
#print(facts)
print("starting")
for k in range(len(facts)):
    print(f"n={k+1}, factorial={facts[k]}")
