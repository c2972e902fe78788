from collections import Counter
import re

s=input('Sentence? ')
c=Counter(re.findall('[a-z]+',s.lower()))
print('Word count:',sum(c.values()))
print()
for word,n in c.most_common():
    print(n,word)
