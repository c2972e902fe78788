import java.util.*;
public class Zodiac
{
	public static void main(String args[])
	{
		Scanner sc=new Scanner(System.in);
		System.out.print("Enter month number:");
		int mon=sc.nextInt();
		System.out.print("Enter date:");
		int dt=sc.nextInt();
		String z="";
		int max=31;
		switch(mon)
		{
			case 1: if(dt<=19) z="Capricorn"; else z="Aquarius"; break;
			case 2: max=29; if(dt<=18) z="Aquarius"; else z="Pisces"; break;
			case 3: if(dt<=20) z="Pisces"; else z="Aries"; break;
			case 4: max=30; if(dt<=19) z="Aries"; else z="Taurus"; break;
			case 5: if(dt<=20) z="Taurus"; else z="Gemini"; break;
			case 6: max=30; if(dt<=20) z="Gemini"; else z="Cancer"; break;
			case 7: if(dt<=22) z="Cancer"; else z="Leo"; break;
			case 8: if(dt<=22) z="Leo"; else z="Virgo"; break;
			case 9: max=30; if(dt<=22) z="Virgo"; else z="Libra"; break;
			case 10: if(dt<=22) z="Libra"; else z="Scorpio"; break;
			case 11: max=30; if(dt<=21) z="Scorpio"; else z="Sagittarius"; break;
			case 12: if(dt<=21) z="Sagittarius"; else z="Capricorn"; break;
			default: max=0;
		}
		if(dt<1||dt>max)
		System.out.println("Wrong date");
		else
		System.out.println(z);
	}
}
