#include <iostream>
#include <iomanip>
using namespace std;
const double LOW=.10,MID=.15,HIGH=.25,FEE=8,OFF=1.5;
void row(string s,double v){ cout<<left<<setfill('.')<<setw(22)<<s<<"$ "<<fixed<<setprecision(2)<<v<<"\n"; }
int main(){
    long r1,r2; char yn;
    cout<<"Electric Bill Calculater\n\nInput first reading: "; cin>>r1;
    cout<<"Input second reading: "; cin>>r2;
    while(r1>r2){ cout<<"Second reading can not be lower.\nInput second reading: "; cin>>r2; }
    cout<<"Paperless (y/n): "; cin>>yn;
    long k=r2-r1,a=k>100?100:k,c=k>300?k-300:0,b=k-a-c;
    double e=a*LOW+b*MID+c*HIGH,t=e+FEE;
    cout<<"\nUnits................."<<k<<"\n";
    row("Energy",e); row("Service",FEE);
    if(yn=='y'){ row("Paperless credit",OFF); t-=OFF; }
    row("Total owed",t);
    if(k>400) cout<<"NOTE: consumption is high this month\n";
}
