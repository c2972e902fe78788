#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
int main()
{
  char *nm[]={"snake","water","gun"}, buf[20];
  int p=0,c=0,i,u,k;
  srand(time(NULL));
  for(i=1;i<=5;i++){
    do{
      printf("%d) move:",i);
      scanf("%19s",buf);
      u=!strcmp(buf,"s")?0:!strcmp(buf,"w")?1:!strcmp(buf,"g")?2:-1;
      if(u<0)puts("bad move");
    }while(u<0);
    k=rand()%3;
    printf("comp=%s  ",nm[k]);
    if(k==u)puts("TIE");
    else if(k==(u+1)%3){puts("WIN");p++;}
    else{puts("LOSS");c++;}
  }
  if(p>c)printf("won match");else if(p<c)printf("lost match");else printf("tied match");
  printf(" (you %d:%d comp)\n",p,c);
  return 0;
}
