#include <stdio.h>
#include <stdlib.h>
typedef struct { int n; int d; } Rat;
Rat make(int n,int d){
    Rat r; int a=abs(n),b=abs(d),t;
    while(b){t=a%b;a=b;b=t;}
    if(d<0) a=-a;
    r.n=n/a; r.d=d/a;
    return r;
}
void show(Rat r){ if(r.d==1) printf("%d",r.n); else printf("%d/%d",r.n,r.d); }
void line(char *w,Rat a,char op,Rat b,Rat c){
    printf("%s: ",w); show(a); printf(" %c ",op); show(b); printf(" = "); show(c); printf("\n");
}
int main(){
    int n,d; Rat a,b;
    printf("first fraction: "); scanf("%d%d",&n,&d); a=make(n,d);
    printf("second fraction: "); scanf("%d%d",&n,&d); b=make(n,d);
    line("Sum",a,'+',b,make(a.n*b.d+b.n*a.d,a.d*b.d));
    line("Diffrence",a,'-',b,make(a.n*b.d-b.n*a.d,a.d*b.d));
    line("Product",a,'*',b,make(a.n*b.n,a.d*b.d));
    line("Quotient",a,'/',b,make(a.n*b.d,a.d*b.n));
    return 0;
}
