#include <iostream>
#include <iomanip>
struct Drink{const char*name;int w,b,p;};
int ask(const char*q){int v;std::cout<<q<<std::endl;std::cin>>v;return v;}
void row(const char*l,int v){std::cout<<"| "<<std::left<<std::setw(11)<<l<<std::right<<std::setw(6)<<v<<" |\n";}
int main(){
    Drink d[2]={{"Espresso",50,20,2},{"Americano",250,15,3}};
    int w=500,b=60,cash=0,n=0,k;
    while((k=ask("MENU\n(1) Espresso\n(2) Americano\n(3) Refill\n(4) Report\n(5) Off\nEnter a number:"))!=5){
        if(k==3){w+=ask("Water going in:");b+=ask("Beans going in:");continue;}
        if(k==4){row("Water (ml)",w);row("Beans (g)",b);row("Cash ($)",cash);continue;}
        if(k!=1&&k!=2){std::cout<<k<<" is not valid\n";continue;}
        Drink x=d[k-1];
        if(x.w>w)std::cout<<"Insufficent water\n";
        else if(x.b>b)std::cout<<"Insufficent beans\n";
        else{w-=x.w;b-=x.b;cash+=x.p;++n;std::cout<<x.name<<" coming right up, thank you\n";}
    }
    std::cout<<"Powering off\nDrinks served: "<<n<<"\n";
}
