import java.util.Scanner;
public class Encoder {
	public static void main(String[] args) {
		Scanner keyboard = new Scanner(System.in);
		System.out.print("Enter your word: ");
		String word = keyboard.next();
		String output = "";
		int count = 1;
		for (int i = 0; i < word.length() - 1; i++) {
			if (word.charAt(i) == word.charAt(i + 1)) {
				count++;
			}
			else {
				output += word.charAt(i) + "" + count;
				count = 0;
			}
		}
		System.out.println("The encoding is " + output);
		if (output.length() > word.length()) System.out.println("It is longer");
		else if (output.length() < word.length()) System.out.println("It is shorter");
		else System.out.println("It is the same");
	}
}
