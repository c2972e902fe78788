#include <iostream>
using namespace std;
int main(){
  int water=500,beans=60,esp=0,ame=0,ch;
  cout<<"Coffee Machine Simulator\n";
  do{
    cout<<"1=Espresso  2=Americano  3=Refill  4=Report  5=Off\nYour pick: "; cin>>ch;
    if((ch==1&&water<50)||(ch==2&&water<250)) cout<<"Need more water!!\n";
    else if((ch==1&&beans<20)||(ch==2&&beans<15)) cout<<"Need more beans!!\n";
    else if(ch==1){esp++;water-=50;beans-=20;cout<<"Heres an espresso\n";}
    else if(ch==2){ame++;water-=250;beans-=15;cout<<"Heres an americano\n";}
    else if(ch==3){int a,b;cout<<"Water amount: ";cin>>a;cout<<"Bean amount: ";cin>>b;water+=a;beans+=b;}
    else if(ch==4) cout<<"Water left "<<water<<"ml\nBeans left "<<beans<<"g\nEarned $"<<esp*2+ame*3<<endl;
    else if(ch!=5) cout<<"Wrong input\n";
  }while(ch!=5);
  cout<<"Sold "<<esp+ame<<" cups ("<<esp<<" espresso, "<<ame<<" americano)\n";
}
