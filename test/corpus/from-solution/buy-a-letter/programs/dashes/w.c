#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
int main(){
  char ws[5][8]={"apple","lemon","melon","peach","banana"},cur[8]="",old[40]="",s[50];
  int r,i,n,c=10;
  srand(time(NULL));
  r=rand()%5;
  for(i=0;ws[r][i];i++) cur[i]='-';
  do{
    printf("%s\ncoins=%d\nenter a letter or the word\n",cur,c);
    scanf("%49s",s);
    if(strlen(s)==1){
      if(strstr(old,s)) printf("repeat\n");
      else{
        strcat(old,s);
        c--;
        if(strstr("aeiou",s)) c--;
        for(i=n=0;cur[i];i++) if(ws[r][i]==s[0]){ cur[i]=s[0]; n++; }
        if(n==0) printf("miss\n"); else printf("hit x%d\n",n);
      }
    }
    else if(!strcmp(s,ws[r])) strcpy(cur,s);
    else{ printf("wrong guess\n"); c-=3; }
  }while(c>0&&strcmp(cur,ws[r]));
  if(!strcmp(cur,ws[r])) printf("WIN, %d coins left\n",c<0?0:c); else printf("LOSE, no coins\n");
  printf("word: %s\n",ws[r]);
  return 0;
}
