#include<stdio.h>
#include<string.h>
int main(){
 char b[101][20]={"socks","map","camera"},in[20],tmp[20];
 int last=2,i,f;
 printf("[socks, map, camera]\n");
 while(1){
  printf("Enter choice: ");
  if(scanf("%s",in)!=1||!strcmp(in,"done"))break;
  if(!strcmp(in,"add")){printf("Enter item: ");scanf("%s",b[++last]);}
  else if(!strcmp(in,"remove")){
   printf("Enter item: ");scanf("%s",tmp);
   f=0;
   for(i=1;i<=last;i++){
    if(f)strcpy(b[i-1],b[i]);
    else if(!strcmp(b[i],tmp))f=1;
   }
   if(f)last--; else printf("not found\n");
  }
  else if(!strcmp(in,"sort")){
   for(i=0;i<last;i++) if(strcmp(b[i],b[i+1])>0){strcpy(tmp,b[i]);strcpy(b[i],b[i+1]);strcpy(b[i+1],tmp);}
  }
  else{printf("invalid choice\n");continue;}
  printf("[");
  for(i=0;i<=last;i++)printf("%s%s",b[i],i<last?", ":"");
  printf("]\n");
 }
 printf("items: %d\n",last);
}
