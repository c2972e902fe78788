#include<stdio.h>
int main(){
printf("    *\n   ***\n  *****\n *******\n*********\n   |||\n   |||\n\nHappy Holidays!");
return 0;}
