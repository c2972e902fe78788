r=int(input("rows?"))
c=int(input("cols?"))
a=[]
for i in range(r):
  a.append([])
  for j in range(c):
    a[i].append(int(input("number:")))
t=[]
for j in range(c):
  t.append([x[j] for x in a])
print("matrix",a)
print("row sums",[sum(x) for x in a])
print("col sums",[sum(x) for x in t])
print("transposed",t)
