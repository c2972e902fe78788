public class Creature {
	private String name;
	private String species;
	private int strength;
	private int hitPoints;

	public Creature(String name, String species, int strength, int hitPoints) {
		this.name = name;
		this.species = species;
		this.strength = strength;
		this.hitPoints = hitPoints;
	}

	private int swing() {
		int r = (int) (Math.random() * hitPoints) + 1;
		boolean demon = species.equals("Balrog") || species.equals("Cyberdemon");
		if (demon && Math.random() < 0.05) {
			r = r + 50;
		} else if (species.equals("Elf") && Math.random() < 0.1) {
			r = r * 2;
		}
		return r;
	}

	public int getDamage() {
		if (species.equals("Balrog")) {
			return swing() + swing();
		}
		return swing();
	}

	public void takeDamage(int d) {
		strength -= d;
		if (strength < 0) strength = 0;
	}

	public boolean isDead() { return strength == 0; }
	public String getName() { return name; }
	public String getSpecies() { return species; }
	public int getStrength() { return strength; }
	public int getHitPoints() { return hitPoints; }
}
