import java.util.*;
public class Packing {
	public static void main(String[] args) {
		Scanner s = new Scanner(System.in);
		ArrayList<String> bag = new ArrayList<String>(List.of("socks", "map", "camera"));
		System.out.println(bag.toString());
		while(true) {
			System.out.print("Choose add, remove, sort or done: ");
			String c = s.next();
			if(c.equals("done")) break;
			if(c.equals("add")) { System.out.print("Item? "); bag.add(s.next()); }
			else if(c.equals("remove")) {
				System.out.print("Item? ");
				try { bag.remove(s.next()); }
				catch(IndexOutOfBoundsException e) { System.out.println("That is not in the list"); }
			}
			else if(c.equals("sort")) Collections.sort(bag);
			else { System.out.println("Bad command"); continue; }
			System.out.println(bag.toString());
		}
		System.out.println("Number of items: " + bag.size());
	}
}
