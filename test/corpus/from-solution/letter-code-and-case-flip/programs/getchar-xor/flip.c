#include<stdio.h>
int main(){
int c;
printf("letter> ");
c=getchar();
printf("%c=%d\n",c,c);
c=c^32; //found this trick online
printf("%c=%d\n",c,c);
}
