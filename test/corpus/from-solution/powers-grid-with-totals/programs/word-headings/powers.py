names = ["Number","Square","Cube","Fourth","Fifth"]

n = int(input("Go up to what number? "))
while n<1 or n>12:
    n = int(input("Not allowed. Go up to what number? "))
p = int(input("Up to what power? "))
while p<2 or p>5:
    p = int(input("Not allowed. Up to what power? "))

print("\t".join(names[:p]))
for x in range(1,n+1):
    for y in range(1,p+1):
        print(x**y,end="\t")
    print()
for y in range(1,p+1):
    t=0
    for x in range(1,n+1):
        t=t+x**y
    print(t,end="\t")
print("<- totals")
