import java.util.*;

class Contact {
	private String name, dept;
	private int ext;
	public Contact(String n, String d, int e) { name = n; dept = d; ext = e; }
	public String getName() { return name; }
	public String getDept() { return dept; }
	public int getExt() { return ext; }
}

public class PhoneBook {
	public static void main(String[] args) {
		ArrayList<Contact> list = new ArrayList<Contact>();
		Scanner kb = new Scanner(System.in);
		int choice;
		do {
			System.out.println("Press 1 to add, 2 to remove, 3 to find, 4 to list or 5 to quit");
			choice = kb.nextInt();
			String name = "";
			int pos = -1;
			if (choice >= 1 && choice <= 3) {
				System.out.println("Enter name");
				name = kb.next();
				for (int i = 0; i < list.size(); i++)
					if (list.get(i).getName().equalsIgnoreCase(name)) pos = i;
			}
			switch (choice) {
			case 1:
				System.out.println("Enter department");
				String d = kb.next();
				System.out.println("Enter extension");
				int e = kb.nextInt();
				if (pos >= 0) System.out.println("Duplicate name, not added");
				else { list.add(new Contact(name, d, e)); System.out.println("Contact added"); }
				break;
			case 2:
				if (pos < 0) System.out.println("No such contact");
				else { list.remove(pos); System.out.println("Contact removed"); }
				break;
			case 3:
				if (pos < 0) System.out.println("No such contact");
				else System.out.println(name + " - " + list.get(pos).getDept() + " - " + list.get(pos).getExt());
				break;
			case 4:
				if (list.size() == 0) { System.out.println("The list is empty"); break; }
				for (int i = 0; i < list.size(); i++)
					System.out.println((i + 1) + ". " + list.get(i).getName() + " - " + list.get(i).getDept() + " - " + list.get(i).getExt());
				System.out.println(list.size() + " total");
				break;
			case 5: break;
			default: System.out.println("Invalid input");
			}
		} while (choice != 5);
	}
}
