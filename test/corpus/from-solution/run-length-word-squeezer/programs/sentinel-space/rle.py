s=input("word: ")
t=s+" "
out=""
c=1
for i in range(len(s)):
    if t[i]==t[i+1]:
        c=c+1
    else:
        out=out+t[i]+str(c)
        c=1
print(out)
if len(out)==len(s): print("same")
if len(out)>len(s): print("longer")
if len(out)<len(s): print("shorter")
