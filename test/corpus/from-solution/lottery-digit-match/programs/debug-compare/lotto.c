#include<stdio.h>
#include<stdlib.h>
#include<time.h>
int main(){
    int lot[5],me[5];
  int i=0,c=0;
    srand(time(NULL));
    for(i=0;i<5;i++) lot[i]=rand()%10;
    printf("array filled\n");
    for(i=0;i<5;i++){
        printf("enter number for user[%d]\n",i);
        scanf("%d",&me[i]);
        if(me[i]>9||me[i]<0){
        printf("wrong input only 0-9\n");
        i--;}
    }
    for(i=0;i<5;i++){
        if(lot[i]==me[i])c++;
        printf("checking %d vs %d  c=%d\n",lot[i],me[i],c);
    }
    printf("\nlotto  :%d%d%d%d%d",lot[0],lot[1],lot[2],lot[3],lot[4]);
    printf("\nuser   :%d%d%d%d%d",me[0],me[1],me[2],me[3],me[4]);
    printf("\nmatches:%d",c);
    if(c==5)printf("\nGRAND PRIZE");
}
