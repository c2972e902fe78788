#include <stdio.h>
int main(){
long n;
puts("seconds?");
scanf("%ld",&n);
printf("%ldd %ldh %ldm %lds\n",n/86400,n/3600%24,n/60%60,n%60);
}
