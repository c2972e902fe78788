import java.util.Random;
public class Tag {
	public static void main(String[] args) {
		Random rand = new Random();
		String s = "";
		for (int i = 0; i < 3; i++) {
			s += (char) (rand.nextInt('Z' - 'A') + 'A');
		}
		s += " ";
		for (int i = 0; i < 4; i++) {
			s += rand.nextInt(10);
		}
		System.out.println("Your tag is " + s);
	}
}
