import java.util.*;
public class Lotto
{
	static int getPick(Scanner k)
	{
		System.out.println("Please type your lotto number : ");
		int p=Integer.parseInt(k.nextLine().trim());
		if(p>=10 && p<=99) return p;
		System.out.println("ERROR it has to be between 10 and 99");
		return getPick(k);
	}
	public static void main(String[] args)
	{
		Scanner k=new Scanner(System.in);
		Random gen=new Random();
		double winnings=0; int games=0;
		boolean playing=true;
		while(playing==true)
		{
			int p=getPick(k), w=gen.nextInt(90)+10;
			String ps=""+p, ws=""+w;
			double prize=0;
			if(ws.contains(ps.substring(0,1))||ws.contains(ps.substring(1))) prize=200;
			if(ps.charAt(0)==ws.charAt(1)&&ps.charAt(1)==ws.charAt(0)) prize=1500;
			if(p==w) prize=5000;
			if(prize>0) System.out.printf("Congradulations you won $%,.2f !%n",prize);
			else System.out.println("No prize, better luck next time");
			System.out.println("You had "+p+"  and the winning number was "+w);
			winnings+=prize; games++;
			System.out.println("Another go? y or n ");
			playing=k.nextLine().trim().equalsIgnoreCase("y");
		}
		System.out.printf("You won $%,.2f in %d games%n",winnings,games);
	}
}
