import java.util.*;
public class Game {
	public static void main(String[] args) {
		Scanner in = new Scanner(System.in);
		int c = new Random().nextInt(3)+1;
		System.out.print("What do you throw? ");
		String u = in.next();
		if(u.equals("rock") && c==1) System.out.println("I threw Rock. We tied");
		else if(u.equals("rock") && c==2) System.out.println("I threw Paper. You lose");
		else if(u.equals("rock") && c==3) System.out.println("I threw Scissors. You win");
		else if(u.equals("paper") && c==1) System.out.println("I threw Rock. You win!");
		else if(u.equals("paper") && c==2) System.out.println("I threw Paper. We tied");
		else if(u.equals("paper") && c==3) System.out.println("I threw Scissors. You loose");
		else if(u.equals("scissors") && c==1) System.out.println("I threw Rock.  You lose");
		else if(u.equals("scissors") && c==2) System.out.println("I threw Paper. You win");
		else if(u.equals("scissors") && c==3) System.out.println("I threw Scissors. We tied");
		else System.out.println("Invalid move");
	}
}
