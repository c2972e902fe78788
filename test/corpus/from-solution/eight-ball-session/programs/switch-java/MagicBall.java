import java.util.Scanner;
public class MagicBall {
	public static void main(String[] args) {
		Scanner kb = new Scanner(System.in);
		int total = 0;
		System.out.println("MAGIC EIGHT BALL\n================");
		while (true) {
			System.out.print("Question #" + (total+1) + " : ");
			String s = kb.nextLine();
			if (s.equalsIgnoreCase("quit")) break;
			if (!s.endsWith("?")) {
				System.out.println("Error - questions have to end with a question mark");
				continue;
			}
			int r = (int)(Math.random()*6) + 1;
			switch (r) {
			case 1: System.out.println("It is certain."); break;
			case 2: System.out.println("Signs point to yes."); break;
			case 3: System.out.println("Ask again later."); break;
			case 4: System.out.println("Cannot predict now."); break;
			case 5: System.out.println("My sources say no."); break;
			case 6: System.out.println("Very doubtful."); break;
			}
			total++;
		}
		System.out.println("Total answered = " + total);
		System.out.println("Program ended.");
	}
}
