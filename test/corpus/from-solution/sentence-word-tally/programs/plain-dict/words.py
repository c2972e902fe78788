text = input("Give me a sentence: ")
for p in ".,!?":
    text = text.replace(p,"")
words = text.lower().split()
d = {}
for w in words:
    if w in d:
        d[w] = d[w]+1
    else:
        d[w] = 1
for k in d:
    if d[k]==1:
        print("'"+k+"' appears",d[k],"time")
    else:
        print("'"+k+"' appears",d[k],"times")
print("There are",len(words),"words in your sentence")
