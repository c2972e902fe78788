#include<stdio.h>
#include<string.h>
int have[26],len,num;
char out[12];
void rec(int pos){
 if(pos==len){num++;printf("#%d: %s\n",num,out);return;}
 for(int c=0;c<26;c++)
  if(have[c]>0){have[c]--;out[pos]='a'+c;rec(pos+1);have[c]++;}
}
int main(){
 char w[16];
 printf("LETTER TILES\nType up to 4 letters: ");
 scanf("%15s",w);
 len=strlen(w);
 if(len>4) printf("%d letters is too long, bye\n",len);
 else{
  for(int i=0;i<len;i++)have[w[i]-'a']++;
  rec(0);
  printf("Total arrangements: %d\n",num);
 }
 return 0;
}
