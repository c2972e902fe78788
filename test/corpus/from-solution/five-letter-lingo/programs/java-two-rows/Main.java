import java.util.ArrayList;
import java.util.Collections;
import java.util.Scanner;

public class Main {
	public static void main(String[] args) {
		// TODO Auto-generated method stub
		ArrayList<String> list = new ArrayList<String>();
		list.add("crane"); list.add("plant"); list.add("house"); list.add("brick");
		list.add("storm"); list.add("lemon"); list.add("tiger"); list.add("cloud");
		Collections.shuffle(list);
		String secret = list.get(0);
		Scanner sc = new Scanner(System.in);
		int attempts = 0;
		String guess = "";
		while(attempts < 5 && !guess.equals(secret)) {
			System.out.println("Type a 5 letter word");
			guess = sc.next();
			while(guess.length() != 5) {
				System.out.println(guess + " has " + guess.length() + " letters, try agian");
				guess = sc.next();
			}
			attempts++;
			for(char c : guess.toCharArray()) System.out.print(c + " ");
			System.out.println();
			for(int i = 0; i < 5; i++) {
				if(guess.charAt(i) == secret.charAt(i)) {
					System.out.print("G ");
				}else if(secret.contains("" + guess.charAt(i))) {
					System.out.print("Y ");
				}else {
					System.out.print("- ");
				}
			}
			System.out.println("\n");
		}
		System.out.println("The word was: " + secret);
		if(guess.equals(secret)) System.out.println("YOU WIN! Attempts: " + attempts);
		else System.out.println("YOU LOSE!");
		sc.close();
	}
}
