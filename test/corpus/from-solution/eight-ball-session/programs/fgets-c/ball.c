#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>
int main(){
char buf[200];
char *ans[6]={"it is certain","signs point to yes","ask again later","cannot predict now","my sources say no","very doubtful"};
int c=0,len;
srand(time(NULL));
for(;;){
  printf("ask me: ");
  if(fgets(buf,200,stdin)==NULL) break;
  buf[strcspn(buf,"\n")]=0;
  len=strlen(buf);
  if(strcasecmp(buf,"quit")==0) break;
  if(len>0 && buf[len-1]=='?'){
     printf("8ball> %s\n",ans[rand()%6]);
     c++;
  }
  else printf("not a question\n");
}
printf("%d answered\n",c);
return 0;
}
