#include <iostream>
using namespace std;
int main()
{
    int month,day;
    cout<<"enter month: ";
    cin>>month;
    cout<<"enter day: ";
    cin>>day;
    if((month<1 && month>12) || day<1 || day>31 || (month==2 && day>28) || ((month==4||month==6||month==9||month==11) && day>30))
    {
        cout<<"invalid date"<<endl;
        return 0;
    }
    cout<<"your sign is ";
    if(month==1){ if(day<=19) cout<<"Capricorn"; else cout<<"Aquarius"; }
    if(month==2){ if(day<=18) cout<<"Aquarius"; else cout<<"Pisces"; }
    if(month==3){ if(day<=20) cout<<"Pisces"; else cout<<"Aries"; }
    if(month==4){ if(day<=19) cout<<"Aries"; else cout<<"Taurus"; }
    if(month==5){ if(day<=20) cout<<"Taurus"; else cout<<"Gemini"; }
    if(month==6){ if(day<=20) cout<<"Gemini"; else cout<<"Cancer"; }
    if(month==7){ if(day<=22) cout<<"Cancer"; else cout<<"Leo"; }
    if(month==8){ if(day<=22) cout<<"Leo"; else cout<<"Virgo"; }
    if(month==9){ if(day<=22) cout<<"Virgo"; else cout<<"Libra"; }
    if(month==10){ if(day<=22) cout<<"Libra"; else cout<<"Scorpio"; }
    if(month==11){ if(day<=21) cout<<"Scorpio"; else cout<<"Sagittarius"; }
    if(month==12){ if(day<=21) cout<<"Scorpio"; else cout<<"Sagittarius"; }
    cout<<endl;
}
