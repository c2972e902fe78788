def get():
    x=input("answer: ").lower()
    while x not in ["a","b","c","s"]:
        x=input("thats not a choice, answer: ").lower()
    return x
g=0;n=0;s=0
print("my computer quiz (s skips)")
print("1. How many bits are in a byte?\na. 4  b. 8  c. 16")
x=get()
if x=="b": print("yes!"); g+=1
elif x=="s": print("ok skipping"); s+=1
else: print("no its b"); n+=1
print("2. Which one is an input device?\na. Keyboard  b. Monitor  c. Speaker")
x=get()
if x=="a": print("good job"); g+=1
elif x=="s": print("ok skipping"); s+=1
else: print("nope its a"); n+=1
print("3. What is binary 101 in decimal?\na. 3  b. 6  c. 5")
x=get()
if x=="c": print("thats right"); g+=1
elif x=="s": print("ok skipping"); s+=1
else: print("sorry it was c"); n+=1
print("4. Which one loses its data without power?\na. Disk  b. RAM  c. DVD")
x=get()
if x=="b": print("yes!"); g+=1
elif x=="s": print("ok skipping"); s+=1
else: print("no its b"); n+=1
print("you got",g,"right",n,"wrong and skiped",s)
print("points:",g*3-n)
if g*3-n>4: print("pass")
else: print("fail")
